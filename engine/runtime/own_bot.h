#pragma once

#include "engine/runtime/bot.h"
#include "engine/runtime/search_thread.h"

namespace linefall {

/// The project's own search at one of its levels. It works to a budget of nodes, whatever the patience.
class OwnBot : public Bot {
    Q_OBJECT

public:
    OwnBot(int level, std::uint64_t seed, QObject* parent = nullptr) : Bot(parent), level_(level), seed_(seed) {}

    void ask(const bot::Situation& situation, Millis patience) override;
    void cancel() override { thread_.cancel(); }

private:
    int level_;
    std::uint64_t seed_;
    SearchThread thread_;
};

} // namespace linefall
