#include "tests/app/devices/synth/listening.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

using namespace linefall;
using namespace linefall::test;

class MixerTest : public QObject {
    Q_OBJECT

    /// How many times the tune begins notes in the next ten seconds.
    static int beatsOf(Music& music) {
        constexpr int kStep = 64;
        int beats = 0;
        for (int time = 0; time < 10 * kSampleRate; time += kStep) {
            std::vector<Voice> voices;
            music.advance(kStep, voices);
            beats += voices.empty() ? 0 : 1;
        }
        return beats;
    }

private slots:
    void everySoundIsAudibleUnlikeTheOthersAndRisesFromSilenceAndReturnsToIt() {
        std::set<std::pair<std::size_t, float>> different;
        for (std::size_t index = 0; index < kSoundCount; ++index) {
            const Samples heard = soundOf({static_cast<Sound>(index)});
            const QByteArray which = QByteArray::number(index);
            const auto first = std::ranges::find_if(heard, [](StereoSample sample) { return sample.left != 0; });
            const auto last = std::find_if(heard.rbegin(), heard.rend(), [](auto sample) { return sample.left != 0; });
            QVERIFY2(peakOf(heard) > 0.08F && peakOf(heard) < Mixer::kCeiling * 0.95F, which);
            QVERIFY2(std::abs(first->left) < 1e-3F && std::abs(last->left) < 1e-3F, which);
            different.emplace(heard.size(), peakOf(heard));
        }
        QCOMPARE(different.size(), kSoundCount);
    }

    void aMoveIsHeardWithinTwoMilliseconds() {
        const Samples heard = soundOf({Sound::Move});
        QVERIFY(peakOf(std::span(heard).first(kSampleRate / 500)) > peakOf(heard) / 3);
    }

    void aComboClimbsTheScale() {
        const std::array kHertz{523.25, 587.33, 659.26, 783.99, 880.0, 1046.5};
        for (int step = 1; step < std::ssize(kHertz); ++step) {
            const Samples heard = soundOf({Sound::Combo, step});
            QVERIFY(strengthAt(heard, kHertz[step]) > 20 * strengthAt(heard, kHertz[step - 1]));
        }
    }

    void aCueIsPannedAndSoftened() {
        const Samples right = soundOf({Sound::Tick, 0, 1, 0.5F});
        QVERIFY(std::ranges::all_of(right, [](StereoSample sample) { return sample.left == 0; }));
        QVERIFY(std::abs(peakOf(right) / peakOf(soundOf({Sound::Tick})) - 0.707F) < 0.01F);
    }

    void everythingAtOnceIsLimitedAndNeverFlattened() {
        Mixer mixer;
        mixer.setVolumes(1, 1);
        mixer.setTune(Tune::Urgent);
        Samples heard;
        for (int round = 0; round < 4; ++round) {
            for (std::size_t index = 0; index < kSoundCount; ++index)
                mixer.play({static_cast<Sound>(index)});
            listen(mixer, 0.1, heard);
        }
        QVERIFY(peakOf(heard) > Mixer::kCeiling * 0.95F);
        QVERIFY(peakOf(heard) <= Mixer::kCeiling + 1e-5F);
        const auto isAtCeiling = [](StereoSample sample) { return std::abs(sample.left) > Mixer::kCeiling - 1e-4F; };
        QVERIFY(std::ranges::count_if(heard, isAtCeiling) < 10);
    }

    void changesOfVolumeAndMutingDoNotClick() {
        Mixer mixer;
        mixer.setVolumes(1, 0);
        mixer.play({Sound::GameOver});
        Samples heard;
        listen(mixer, 0.13, heard);
        for (const float volume : {0.1F, 1.0F, 0.3F, 1.0F, 0.0F}) {
            mixer.setVolumes(volume, 0);
            listen(mixer, 0.04, heard);
        }
        QVERIFY(mixer.isSilent());
        QVERIFY(sharpestBend(heard) <= sharpestBend(soundOf({Sound::GameOver})) * 1.1F);
        // The measure does find a click: that of the same sound cut short.
        Samples cut = soundOf({Sound::GameOver});
        cut.erase(std::ranges::max_element(cut, {}, &StereoSample::left), cut.end());
        QVERIFY(sharpestBend(cut) > 5 * sharpestBend(heard));
    }

    void theTuneFadesOutWhenPausedAndGoesOnFromThere() {
        Mixer mixer;
        mixer.setVolumes(0, 1);
        mixer.setTune(Tune::Calm);
        Samples opening;
        listen(mixer, 0.1, opening);
        Samples heard = opening;
        mixer.setTune(Tune::Paused);
        listen(mixer, 0.03, heard);
        QVERIFY(mixer.isSilent());
        QVERIFY(sharpestBend(heard) < peakOf(heard) / 10);

        Samples resumed;
        mixer.setTune(Tune::Calm);
        listen(mixer, 0.1, resumed);
        QCOMPARE(peakOf(resumed), 0.0F); // Its second eighth is not yet due.

        Samples again;
        mixer.setTune(Tune::Stopped);
        mixer.setTune(Tune::Calm);
        listen(mixer, 0.1, again);
        QVERIFY(peakOf(again) > 0.1F);
    }

    void theTuneQuickensInDangerAndCalmsAfterIt() {
        Music music;
        QCOMPARE(beatsOf(music), 38);
        music.setUrgent(true);
        QVERIFY(beatsOf(music) >= 50);
        music.setUrgent(false);
        QVERIFY(beatsOf(music) <= 40);
    }

    void aBurstOfOneSoundIsNoLouderThanOne() {
        Mixer mixer;
        mixer.setVolumes(1, 0);
        for (int count = 0; count < 9; ++count)
            mixer.play({Sound::Move});
        Samples heard;
        listen(mixer, 0.05, heard);
        QCOMPARE(peakOf(heard), peakOf(soundOf({Sound::Move})));
    }
};

LINEFALL_TEST(MixerTest)
#include "mixer_test.moc"
