#include "tests/tuner/weights_file.h"

#include "engine/bot/network.h"

#include <fstream>
#include <stdexcept>

namespace linefall::tuner {

std::vector<std::int16_t> readWeights(const std::string& path) {
    std::ifstream file(path);
    std::string heading;
    std::getline(file, heading);
    std::vector<std::int16_t> weights;
    char comma = 0;
    for (std::int16_t weight = 0; file >> weight >> comma;)
        weights.push_back(weight);
    if (weights.size() != bot::Network::size())
        throw std::runtime_error(path + " does not hold the " + std::to_string(bot::Network::size()) + " weights");
    return weights;
}

void writeWeights(const std::string& path, std::span<const std::int16_t> weights) {
    std::ofstream file(path);
    file << "// Written by `linefall_tuner train`: a line for each input of the network, and one for its output.\n";
    for (std::size_t index = 0; index < weights.size(); ++index)
        file << weights[index] << ((index + 1) % bot::Network::kHidden == 0 ? ",\n" : ",");
    if (!file.flush())
        throw std::runtime_error("cannot write " + path);
}

} // namespace linefall::tuner
