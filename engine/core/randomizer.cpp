#include "engine/core/randomizer.h"

#include <utility>

namespace linefall {

Deal Randomizer::next(const RuleSet& rules) {
    switch (rules.randomizer) {
    case RandomizerPolicy::Bag: return {drawFromBag()};
    case RandomizerPolicy::Reroll: return {drawWithReroll()};
    case RandomizerPolicy::Uniform: return {drawUniform()};
    case RandomizerPolicy::UniformTurned: break;
    }
    const PieceType type = drawUniform();
    return {type, random_.below(4) % rules.pieces[type].stateCount};
}

PieceType Randomizer::drawUniform() { return kPieceTypes[random_.below(kPieceTypes.size())]; }

PieceType Randomizer::drawFromBag() {
    if (bag_.empty()) {
        for (const PieceType type : kPieceTypes) {
            bag_.pushBack(type);
            const int size = static_cast<int>(bag_.size());
            std::swap(bag_[size - 1], bag_[random_.below(size)]);
        }
    }
    return bag_.takeFront();
}

PieceType Randomizer::drawWithReroll() {
    // The cartridge's order of pieces, and the ids whose sum with the second roll gives it its bias.
    static constexpr std::array kOrder{PieceType::T, PieceType::J, PieceType::Z, PieceType::O,
                                       PieceType::S, PieceType::L, PieceType::I};
    static constexpr std::array<std::size_t, 7> kIds{2, 7, 8, 10, 11, 14, 18};

    std::size_t roll = random_.below(8);
    if (roll == kOrder.size() || roll == previousRoll_)
        roll = (random_.below(8) + (previousRoll_ ? kIds[*previousRoll_] : 0)) % kOrder.size();
    previousRoll_ = roll;
    return kOrder[roll];
}

} // namespace linefall
