#pragma once

#include <map>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>

namespace linefall::tuner {

/// The NAME=VALUE arguments of a command. Whatever is wrong with them throws std::runtime_error.
class Options {
public:
    explicit Options(std::span<char* const> arguments) {
        for (const std::string argument : arguments) {
            const std::size_t equals = argument.find('=');
            if (equals == std::string::npos)
                throw std::runtime_error("'" + argument + "' is not NAME=VALUE");
            values_[argument.substr(0, equals)] = argument.substr(equals + 1);
        }
    }

    std::string text(const std::string& name, const std::string& fallback = {}) {
        auto entry = values_.extract(name);
        return entry ? entry.mapped() : fallback;
    }

    template <typename T> T number(const std::string& name, T fallback, T least, T most) {
        if (!values_.contains(name))
            return fallback;
        std::istringstream stream(text(name));
        if (T value{}; stream >> value && stream.eof() && value >= least && value <= most)
            return value;
        throw std::runtime_error(name + " must be from " + std::to_string(least) + " to " + std::to_string(most));
    }

    std::uint64_t seed() { return number<std::uint64_t>("seed", 1, 0, UINT64_MAX); }

    /// To be called once all options have been read.
    void refuseTheRest() const {
        if (!values_.empty())
            throw std::runtime_error("unknown option " + values_.begin()->first);
    }

private:
    std::map<std::string, std::string> values_;
};

} // namespace linefall::tuner
