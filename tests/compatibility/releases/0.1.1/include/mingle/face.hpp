// The owners of face clips and of lip-sync. They need no world. Include mingle.hpp.
#pragma once

#include "result.hpp"

#include <memory>
#include <string_view>

namespace mingle {

/// Blend shape curves over time. Copies share one clip, which never changes.
class FaceClip {
public:
    static Result<FaceClip>
    Parse(std::string_view file,
          const MingleFaceReadOptions& options = mingle_face_read_options_default()) {
        const auto* bytes = reinterpret_cast<const uint8_t*>(file.data());
        return Make(mingle_parse_face_clip, bytes, file.size(), &options);
    }
    static Result<FaceClip> FromAudio(const float* samples, size_t count, uint32_t sample_rate,
                                      uint32_t channels) {
        return Make(mingle_create_face_clip_from_audio, samples, count, sample_rate, channels);
    }

    /// For the functions of mingle.h; null if this owner is empty.
    const MingleFaceClip* Handle() const { return clip_.get(); }

    Result<MingleFaceClipInfo> Info() const {
        return detail::Struct<MingleFaceClipInfo>(mingle_get_face_clip, Handle());
    }
    /// Reuses the vector's memory, so keep it between frames.
    Outcome Sample(double time, MingleFaceShapes shapes, std::vector<float>& weights) const {
        return detail::Values(weights, mingle_sample_face_clip, Handle(), time, shapes);
    }
    Outcome WriteCsv(MingleFaceShapes shapes, double rate, std::vector<uint8_t>& csv) const {
        return detail::Values(csv, mingle_write_face_clip_csv, Handle(), shapes, rate);
    }

private:
    template <class Function, class... Arguments>
    static Result<FaceClip> Make(Function make, Arguments... arguments) {
        auto made = detail::Value<MingleFaceClip*>(make, arguments...);
        FaceClip clip;
        if (made) clip.clip_.reset(*made, mingle_destroy_face_clip);
        return {made, std::move(clip)};
    }

    std::shared_ptr<MingleFaceClip> clip_;
};

/// Finds the visemes of speech as it arrives.
class LipSync {
public:
    static Result<LipSync> Create(uint32_t sample_rate, uint32_t channels) {
        auto made = detail::Value<MingleLipSync*>(mingle_create_lip_sync, sample_rate, channels);
        LipSync lip_sync;
        lip_sync.lip_sync_.reset(*made);
        return {made, std::move(lip_sync)};
    }

    /// For the functions of mingle.h; null if this owner is empty.
    MingleLipSync* Handle() const { return lip_sync_.get(); }

    Outcome Push(const float* samples, size_t count) {
        return mingle_push_lip_sync(Handle(), samples, count);
    }
    Outcome Finish() { return mingle_finish_lip_sync(Handle()); }

    Result<double> Duration() const {
        return detail::Value<double>(mingle_get_lip_sync_duration, Handle());
    }
    /// Reuses the vector's memory, so keep it between frames.
    Outcome Sample(double time, MingleFaceShapes shapes, std::vector<float>& weights) const {
        return detail::Values(weights, mingle_sample_lip_sync, Handle(), time, shapes);
    }

private:
    struct Destroy {
        void operator()(MingleLipSync* lip_sync) const { mingle_destroy_lip_sync(lip_sync); }
    };

    std::unique_ptr<MingleLipSync, Destroy> lip_sync_;
};

} // namespace mingle
