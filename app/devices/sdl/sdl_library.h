#pragma once

#include <SDL.h>

#include <QLibrary>

#include <mutex>
#include <optional>

namespace linefall {

/// SDL2, loaded at run time by whichever thread first starts a part of it. The program does not link it, so it
/// starts without waiting for SDL's fifty libraries, and runs where they are missing.
class SdlLibrary {
public:
    SdlLibrary() = default;
    Q_DISABLE_COPY_MOVE(SdlLibrary)
    ~SdlLibrary();

    /// False if the library or this part of it is not to be had. Each success wants its stop().
    bool start(Uint32 subsystem);
    void stop(Uint32 subsystem);

    /// For use after a start() that succeeded. Null where this version lacks the function.
    template <typename Function> Function* find(const char* name) {
        return reinterpret_cast<Function*>(library_.resolve(name));
    }

private:
    bool load();

    std::mutex mutex_; ///< SDL starts and stops its parts on one thread at a time.
    QLibrary library_;
    std::optional<bool> isUsable_; ///< Unset until loading has been tried.
};

/// A function of SDL, with its type, as in `LINEFALL_SDL(sdl, SDL_NumJoysticks)()`.
#define LINEFALL_SDL(library, function) (library).find<decltype(function)>(#function)

} // namespace linefall
