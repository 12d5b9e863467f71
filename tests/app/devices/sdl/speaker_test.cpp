#include "app/devices/sdl/speaker.h"
#include "tests/app/devices/synth/listening.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <unistd.h>

using namespace linefall;
using namespace linefall::test;

namespace {

/// A speaker whose device is a file, by SDL's disk driver.
struct SpeakerRig {
    SpeakerRig() {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(folder.filePath("sound.raw")));
        speaker->setSettings({.effectsVolume = 100});
    }

    /// Closes the speaker, and gives what it played from the first sound on.
    Samples finish() {
        speaker.reset();
        QFile file(folder.filePath("sound.raw"));
        const QByteArray bytes = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        const auto* first = reinterpret_cast<const StereoSample*>(bytes.data());
        return trimmed({first, first + bytes.size() / sizeof(StereoSample)});
    }

    static Samples trimmed(Samples samples) {
        samples.erase(samples.begin(), std::ranges::find_if(samples, [](auto sample) { return sample.left != 0; }));
        return samples;
    }

    QTemporaryDir folder;
    SdlLibrary sdl;
    std::optional<Speaker> speaker{sdl};
};

} // namespace

class SpeakerTest : public QObject {
    Q_OBJECT

private slots:
    void theDevicePlaysExactlyWhatWasMixedAndClosesInSilence() {
        SpeakerRig rig;
        QVERIFY(!rig.speaker->isOpen());
        rig.speaker->play({Sound::HardDrop});
        QVERIFY(rig.speaker->isOpen());
        QTRY_VERIFY(!rig.speaker->isOpen());

        const Samples played = rig.finish();
        const Samples mixed = SpeakerRig::trimmed(soundOf({Sound::HardDrop}));
        QVERIFY(played.size() > mixed.size());
        QVERIFY(std::ranges::equal(std::span(played).first(mixed.size()), mixed, {}, &StereoSample::left,
                                   &StereoSample::left));
        QCOMPARE(peakOf(std::span(played).subspan(mixed.size())), 0.0F);
    }

    void quittingInMidTuneFadesOut() {
        SpeakerRig rig;
        rig.speaker->setSettings({.music = true, .musicVolume = 100});
        rig.speaker->setTune(Tune::Calm);
        QTRY_VERIFY(QFileInfo(rig.folder.filePath("sound.raw")).size() > 20'000);
        const Samples played = rig.finish();
        QVERIFY(peakOf(played) > 0.1F);
        QVERIFY(peakOf(std::span(played).last(2)) < 1e-3F);
    }

    void aRunningGameHasTheDeviceReadyUnlessMuted() {
        SpeakerRig rig;
        rig.speaker->setSettings({.muted = true, .music = true});
        rig.speaker->setTune(Tune::Calm);
        rig.speaker->play({Sound::Quad});
        QVERIFY(!rig.speaker->isOpen());
        rig.speaker->setSettings({});
        QVERIFY(rig.speaker->isOpen());
        QCOMPARE(peakOf(rig.finish()), 0.0F);
    }

    void withoutADeviceNothingIsPrinted() {
        SpeakerRig rig;
        qputenv("SDL_AUDIODRIVER", "alsa");
        qputenv("AUDIODEV", "no-such-card");
        QFile console(rig.folder.filePath("console"));
        QVERIFY(console.open(QFile::WriteOnly));
        const int realConsole = dup(STDERR_FILENO);
        dup2(console.handle(), STDERR_FILENO);
        rig.speaker->play({Sound::Quad});
        dup2(realConsole, STDERR_FILENO);
        close(realConsole);
        qunsetenv("AUDIODEV");
        QVERIFY(!rig.speaker->isOpen());
        QCOMPARE(console.size(), 0);
    }
};

LINEFALL_TEST(SpeakerTest)
#include "speaker_test.moc"
