#include "engine/bot/network.h"

#include "engine/bot/network_inputs.h"

namespace linefall::bot {
namespace {

constexpr std::size_t kWeightCount = std::size_t{inputs::kCount + 1} * Network::kHidden;

alignas(64) constexpr std::int16_t kStandardWeights[kWeightCount]{
#include "engine/bot/network_weights.inc"
};

template <typename Isa> class HiddenLayer {
public:
    void add(const std::int16_t* weights, int input) {
        const std::int16_t* row = weights + std::ptrdiff_t{input} * Network::kHidden;
#pragma GCC unroll 8
        for (int part = 0; part < kParts; ++part)
            sums_[part] += simd::load<Shorts>(row[part * simd::kLanes<Shorts>]);
    }

    Score output(const std::int16_t* weights) const {
        const std::int16_t* row = weights + std::ptrdiff_t{inputs::kCount} * Network::kHidden;
        typename Isa::Ints products{};
#pragma GCC unroll 8
        for (int part = 0; part < kParts; ++part) {
            const Shorts active = sums_[part] > 0 ? sums_[part] : Shorts{};
            Isa::addProducts(products, active, simd::load<Shorts>(row[part * simd::kLanes<Shorts>]));
        }
        std::int32_t total = 0;
        for (int lane = 0; lane < simd::kLanes<typename Isa::Ints>; ++lane)
            total += products[lane];
        return static_cast<Score>(std::int64_t{total} * kRow / (Network::kUnit * Network::kUnit));
    }

private:
    using Shorts = typename Isa::Shorts;
    static constexpr int kParts = Network::kHidden / simd::kLanes<Shorts>;

    std::array<Shorts, kParts> sums_{};
};

} // namespace

std::size_t Network::size() { return kWeightCount; }

Network Network::standard() { return Network(kStandardWeights); }

void Network::evaluate(std::span<const Node> nodes, Bag bag, std::span<Score> scores, Backend backend) const {
    simd::runOn(backend, [&]<typename Isa>(Isa) {
        const std::int16_t* weights = weights_.data();
        HiddenLayer<Isa> ofBag;
        for (const int input : inputs::ofBag(bag))
            ofBag.add(weights, input);

        constexpr std::size_t kAtOnce = inputs::Survey<Isa>::kNodes;
        for (std::size_t first = 0; first < nodes.size(); first += kAtOnce) {
            const std::size_t count = std::min(kAtOnce, nodes.size() - first);
            const inputs::Survey<Isa> survey(nodes.subspan(first, count));
            for (std::size_t node = 0; node < count; ++node) {
                HiddenLayer<Isa> hidden = ofBag;
#pragma GCC unroll 8
                for (int question = 0; question < inputs::kNodeQuestions; ++question)
                    hidden.add(weights, survey.input(question, static_cast<int>(node)));
                scores[first + node] = hidden.output(weights);
            }
        }
    });
}

std::vector<int> Network::inputsOf(const Node& node, Bag bag) {
    const auto ofBag = inputs::ofBag(bag);
    std::vector<int> active(ofBag.begin(), ofBag.end());
    active.reserve(active.size() + inputs::kNodeQuestions);
    const inputs::Survey<simd::Portable> survey({&node, 1});
    for (int question = 0; question < inputs::kNodeQuestions; ++question)
        active.push_back(survey.input(question, 0));
    return active;
}

} // namespace linefall::bot
