#pragma once

#include "app/cli/command_line.h"

#include <sstream>

namespace linefall::test {

/// What the program made of one command line and its standard input.
struct CliRun {
    std::optional<int> status; ///< Unset if the window would open.
    LaunchOptions options;
    QString out;
    QString err;

    explicit CliRun(const QStringList& arguments, const QByteArray& input = {}) {
        std::istringstream inStream(input.toStdString());
        std::ostringstream outStream;
        std::ostringstream errStream;
        const auto outcome = cli::runCommandLine(arguments, {inStream, outStream, errStream});
        if (const auto* exit = std::get_if<cli::Status>(&outcome))
            status = static_cast<int>(*exit);
        else
            options = std::get<LaunchOptions>(outcome);
        out = QString::fromStdString(outStream.str());
        err = QString::fromStdString(errStream.str());
    }
};

} // namespace linefall::test
