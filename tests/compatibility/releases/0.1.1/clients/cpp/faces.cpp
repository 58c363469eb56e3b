// The owners of face clips and of lip-sync.
#include "../support.h"

#include <mingle.hpp>

#include <thread>

static void a_clip_outlives_its_first_owner() {
    mingle::FaceClip copy;
    std::vector<float> weights;
    EXPECT(copy.Info().Code() == MINGLE_STATUS_NULL_POINTER);
    {
        auto clip = mingle::FaceClip::Parse("t,aa\n0,0\n2,1\n");
        EXPECT(clip && clip->Info()->duration == 2);
        copy = *clip;
    }
    EXPECT(copy.Sample(1, MINGLE_FACE_SHAPES_MOUTH_OPEN, weights) && weights.size() == 1);
    CLOSE(weights[0], 0.5, 1e-6);

    std::vector<uint8_t> csv;
    EXPECT(copy.WriteCsv(MINGLE_FACE_SHAPES_ARKIT, 30, csv));
    auto again = mingle::FaceClip::Parse(std::string(csv.begin(), csv.end()));
    EXPECT(again->Info()->shapes == MINGLE_FACE_SHAPES_ARKIT);
    EXPECT(mingle::FaceClip::Parse("t,aa\n0,x\n").Message().find("line 2") == 0);
}

static void one_thread_pushes_while_another_samples() {
    const std::vector<float> silence(960);
    EXPECT(mingle::FaceClip::FromAudio(silence.data(), 960, 48000, 2)->Info()->duration == 0.01);
    EXPECT(!mingle::LipSync::Create(48000, 0));

    mingle::LipSync stream = *mingle::LipSync::Create(48000, 2);
    std::thread audio([&] {
        for (int block = 0; block < 50; block++)
            EXPECT(stream.Push(silence.data(), 960));
        EXPECT(stream.Finish());
    });
    std::vector<float> weights;
    while (*stream.Duration() < 0.5) {
        EXPECT(stream.Sample(*stream.Duration(), MINGLE_FACE_SHAPES_VISEMES, weights));
        EXPECT(weights[0] > 0.5f);
        std::this_thread::yield();
    }
    audio.join();
}

int main() {
    a_clip_outlives_its_first_owner();
    one_thread_pushes_while_another_samples();
}
