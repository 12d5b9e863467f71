#include "app/devices/sdl/pad_reader.h"

#include <algorithm>

namespace linefall {

PadReader::PadReader(SdlLibrary& sdl) : sdl_(sdl) {
    polls_.setTimerType(Qt::PreciseTimer);
    setEager(false);
    connect(&polls_, &QTimer::timeout, this, &PadReader::poll);
    connect(&searches_, &QTimer::timeout, this, &PadReader::search);
}

PadReader::~PadReader() {
    if (calls_)
        sdl_.stop(SDL_INIT_GAMECONTROLLER); // This closes the pads.
}

void PadReader::feed(Gamepads& pads) const {
    connect(this, &PadReader::plugged, &pads, &Gamepads::plug);
    connect(this, &PadReader::unplugged, &pads, &Gamepads::unplug);
    connect(this, &PadReader::changed, &pads, &Gamepads::read);
}

void PadReader::start() {
    if (!sdl_.start(SDL_INIT_GAMECONTROLLER))
        return;
    calls_ = {LINEFALL_SDL(sdl_, SDL_GameControllerUpdate), LINEFALL_SDL(sdl_, SDL_GameControllerGetAttached),
              LINEFALL_SDL(sdl_, SDL_GameControllerGetButton), LINEFALL_SDL(sdl_, SDL_GameControllerGetAxis)};
    // Nobody reads SDL's queue of events.
    LINEFALL_SDL(sdl_, SDL_JoystickEventState)(SDL_IGNORE);
    LINEFALL_SDL(sdl_, SDL_GameControllerEventState)(SDL_IGNORE);
    searches_.start(kSearchInterval);
    search();
}

void PadReader::setEager(bool eager) { polls_.setInterval(eager ? kEagerInterval : kEasyInterval); }

void PadReader::search() {
    readAll();
    const int count = LINEFALL_SDL(sdl_, SDL_NumJoysticks)();
    for (int index = 0; index < count; ++index) {
        const SDL_JoystickID id = LINEFALL_SDL(sdl_, SDL_JoystickGetDeviceInstanceID)(index);
        const auto slot = std::ranges::find(pads_, nullptr, &Pad::controller) - pads_.begin();
        if (slot < Gamepads::kSlots && std::ranges::count(pads_, id, &Pad::id) == 0 &&
            LINEFALL_SDL(sdl_, SDL_IsGameController)(index) == SDL_TRUE)
            open(index, static_cast<int>(slot));
    }
}

void PadReader::open(int deviceIndex, int slot) {
    SDL_GameController* controller = LINEFALL_SDL(sdl_, SDL_GameControllerOpen)(deviceIndex);
    if (controller == nullptr)
        return;
    // From SDL 2.24, so older headers do not declare it.
    auto* pathOf = sdl_.find<const char*(SDL_GameController*)>("SDL_GameControllerPath");
    pads_[slot] = {.controller = controller,
                   .id = LINEFALL_SDL(sdl_, SDL_JoystickGetDeviceInstanceID)(deviceIndex),
                   .watch = std::make_unique<InputWatch>(QString::fromUtf8(pathOf ? pathOf(controller) : nullptr))};
    // Queued, since a reading may find the pad gone and delete its watch.
    connect(pads_[slot].watch.get(), &InputWatch::woken, this, &PadReader::wake, Qt::QueuedConnection);
    emit plugged(slot, QString::fromUtf8(LINEFALL_SDL(sdl_, SDL_GameControllerName)(controller)));
    polls_.start();
}

/// The watch is armed again only by the next poll, which holds back pads that report all the time.
void PadReader::wake() {
    readAll();
    if (!polls_.isActive())
        polls_.start();
}

void PadReader::poll() {
    // Arming comes first, so that no input falls between it and the reading.
    bool maySleep = true;
    for (const Pad& pad : pads_)
        maySleep = (pad.controller == nullptr || pad.watch->arm()) && maySleep;
    if (maySleep)
        polls_.stop();
    readAll();
}

void PadReader::readAll() {
    calls_->update();
    for (int slot = 0; slot < Gamepads::kSlots; ++slot) {
        Pad& pad = pads_[slot];
        if (pad.controller == nullptr)
            continue;
        if (calls_->isAttached(pad.controller) == SDL_FALSE) {
            LINEFALL_SDL(sdl_, SDL_GameControllerClose)(std::exchange(pad, {}).controller);
            emit unplugged(slot);
        } else if (const PadReading reading = readingOf(pad.controller); reading != pad.reading) {
            pad.reading = reading;
            emit changed(slot, reading);
        }
    }
}

PadReading PadReader::readingOf(SDL_GameController* controller) const {
    // Rounded, so that the tremor of a stick at rest does not wake the window's thread.
    const auto axis = [&](SDL_GameControllerAxis which) {
        constexpr int kSteps = 64;
        const int step = calls_->axis(controller, which) * kSteps / SDL_JOYSTICK_AXIS_MAX;
        return static_cast<float>(step) / kSteps;
    };
    PadReading reading{.leftStick = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                       .rightStick = {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)},
                       .leftTrigger = axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                       .rightTrigger = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)};
    static_assert(static_cast<int>(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "Both count alike");
    for (int button = 0; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; ++button)
        reading.switches.values[button] =
            calls_->button(controller, static_cast<SDL_GameControllerButton>(button)) != 0;
    return reading;
}

} // namespace linefall
