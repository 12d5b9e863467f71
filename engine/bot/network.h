#pragma once

#include "engine/bot/backend.h"
#include "engine/bot/node.h"
#include "engine/bot/score.h"

#include <span>

namespace linefall::bot {

/// Estimates the attack that will follow a node, less the risk of topping out: one hidden layer of whole numbers over
/// the inputs of network_inputs.h. The tuner finds its weights by self-play.
class Network {
public:
    static constexpr int kHidden = 64;

    /// The whole number that stands for a weight of 1.
    static constexpr int kUnit = 256;

    /// The number of weights: kHidden for each input, and then kHidden for the output.
    static std::size_t size();

    /// The weights that come with the program.
    static Network standard();

    /// The weights must outlive the network.
    explicit Network(std::span<const std::int16_t> weights) : weights_(weights) {}

    std::span<const std::int16_t> weights() const { return weights_; }

    /// `bag` holds the pieces from which the next comes.
    void evaluate(std::span<const Node> nodes, Bag bag, std::span<Score> scores, Backend backend) const;

    /// The inputs that are on.
    static std::vector<int> inputsOf(const Node& node, Bag bag);

private:
    std::span<const std::int16_t> weights_;
};

} // namespace linefall::bot
