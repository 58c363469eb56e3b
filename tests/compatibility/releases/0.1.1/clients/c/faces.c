// Face clips and lip-sync, which need no world.
#include "../support.h"

#define RATE 48000

static const char CUES[] = "0.00\tX\n0.20\tA\n0.40\tD\n0.80\tX\n";

static MingleStatus parse(const char* text, const MingleFaceReadOptions* options,
                          MingleFaceClip** clip) {
    return mingle_parse_face_clip((const uint8_t*)text, strlen(text), options, clip);
}

static void shapes_have_names_and_convert(void) {
    const char* names[MINGLE_LIMIT_FACE_SHAPES];
    float open = 0.5f, weights[MINGLE_LIMIT_FACE_SHAPES];
    size_t count = 0;
    OK(mingle_get_face_shape_names(MINGLE_FACE_SHAPES_VRM, names, COUNT(names), &count));
    EXPECT(count == 5 && strcmp(names[3], "ee") == 0);
    OK(mingle_get_face_shape_names(MINGLE_FACE_SHAPES_ARKIT, names, COUNT(names), &count));
    EXPECT(count == 52 && strcmp(names[17], "JawOpen") == 0);
    REFUSED(mingle_get_face_shape_names(9, names, COUNT(names), &count), INVALID, "shapes");

    OK(mingle_convert_face_weights(MINGLE_FACE_SHAPES_MOUTH_OPEN, &open, 1,
                                   MINGLE_FACE_SHAPES_ARKIT, weights, COUNT(weights), &count));
    CLOSE(weights[17], 0.3, 1e-6);
    REFUSED(mingle_convert_face_weights(MINGLE_FACE_SHAPES_VRM, &open, 1, MINGLE_FACE_SHAPES_ARKIT,
                                        weights, COUNT(weights), &count),
            INVALID, "must be 5");
}

static void a_file_is_sampled_and_written(void) {
    MingleFaceClip* clip = NULL;
    MingleFaceClipInfo info;
    float weights[15];
    uint8_t csv[256];
    size_t count = 0;
    OK(parse(CUES, NULL, &clip));
    OK(mingle_get_face_clip(clip, &info, sizeof info));
    EXPECT(info.duration == 0.8 && info.shapes == MINGLE_FACE_SHAPES_VISEMES);
    OK(mingle_sample_face_clip(clip, 0.3, info.shapes, weights, 15, &count));
    EXPECT(count == 15 && weights[1] == 1);
    REFUSED(mingle_sample_face_clip(clip, NAN, info.shapes, weights, 15, &count), INVALID, "time");
    REFUSED(mingle_sample_face_clip(clip, 0, MINGLE_FACE_SHAPES_ARKIT, weights, 15, &count),
            BUFFER_TOO_SMALL, "52");
    REFUSED(mingle_get_face_clip(NULL, &info, sizeof info), NULL_POINTER, "clip");

    const char* wanted = "t,MouthOpen\n0.0000,0.0000\n0.5000,1.0000\n1.0000,0.0000\n";
    OK(mingle_write_face_clip_csv(clip, MINGLE_FACE_SHAPES_MOUTH_OPEN, 2, csv, sizeof csv, &count));
    EXPECT(count == strlen(wanted) && memcmp(csv, wanted, count) == 0);
    OK(mingle_destroy_face_clip(clip));
    OK(mingle_destroy_face_clip(NULL));
}

static void options_settle_an_ambiguous_file(void) {
    const char* file = "frame,face_id,timestamp,AU26_r\n1,0,0,0\n1,1,0,0\n6,1,0,5\n";
    MingleFaceClip* clip = NULL;
    MingleFaceClipInfo info;
    MingleFaceReadOptions options = mingle_face_read_options_default();
    REFUSED(parse(file, &options, &clip), INVALID, "line 3: the file has faces 0 and 1");
    EXPECT(clip == NULL);
    options.face_id = 1;
    options.frame_rate = 10;
    OK(parse(file, &options, &clip));
    OK(mingle_get_face_clip(clip, &info, sizeof info));
    CLOSE(info.duration, 0.5, 1e-9);
    OK(mingle_destroy_face_clip(clip));
}

static void blocks_give_the_weights_of_the_whole_sound(void) {
    static float buzz[RATE / 2];
    for (size_t index = 0; index < COUNT(buzz); index++)
        buzz[index] = (float)(index % 400) / 1000;
    MingleFaceClip* clip = NULL;
    MingleLipSync* stream = NULL;
    REFUSED(mingle_create_lip_sync(48, 1, &stream), INVALID, "sample_rate");
    OK(mingle_create_face_clip_from_audio(buzz, COUNT(buzz), RATE, 1, &clip));
    OK(mingle_create_lip_sync(RATE, 1, &stream));
    for (size_t start = 0; start < COUNT(buzz); start += 800) {
        OK(mingle_push_lip_sync(stream, buzz + start, 800));
    }
    double duration = 0;
    OK(mingle_get_lip_sync_duration(stream, &duration));
    EXPECT(duration >= 0.38 && duration < 0.5);
    OK(mingle_finish_lip_sync(stream));
    REFUSED(mingle_push_lip_sync(stream, buzz, 1), INVALID, "finished");

    float whole[15], streamed[15];
    size_t count = 0;
    OK(mingle_sample_face_clip(clip, 0.1, MINGLE_FACE_SHAPES_VISEMES, whole, 15, &count));
    OK(mingle_sample_lip_sync(stream, 0.1, MINGLE_FACE_SHAPES_VISEMES, streamed, 15, &count));
    EXPECT(whole[0] < 1);
    for (size_t index = 0; index < count; index++)
        CLOSE(streamed[index], whole[index], 1e-5);
    OK(mingle_destroy_lip_sync(stream));
    OK(mingle_destroy_face_clip(clip));
}

int main(void) {
    shapes_have_names_and_convert();
    a_file_is_sampled_and_written();
    options_settle_an_ambiguous_file();
    blocks_give_the_weights_of_the_whole_sound();
    return 0;
}
