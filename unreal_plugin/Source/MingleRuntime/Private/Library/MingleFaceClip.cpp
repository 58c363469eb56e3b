#include "Library/MingleFaceClip.h"

TSharedPtr<FMingleFaceClip> FMingleFaceClip::Parse(const TArray<uint8>& Bytes, FString& OutProblem)
{
	MingleFaceClip* Made = nullptr;
	if (mingle_parse_face_clip(Bytes.GetData(), static_cast<size_t>(Bytes.Num()), nullptr, &Made) != MINGLE_STATUS_OK)
	{
		OutProblem = UTF8_TO_TCHAR(mingle_last_error());
		return nullptr;
	}
	return MakeShared<FMingleFaceClip>(Made);
}

TSharedPtr<FMingleFaceClip> FMingleFaceClip::FromSamples(
	const TArray<float>& Samples, uint32 SampleRate, uint32 Channels)
{
	MingleFaceClip* Made = nullptr;
	if (mingle_create_face_clip_from_audio(
			Samples.GetData(), static_cast<size_t>(Samples.Num()), SampleRate, Channels, &Made) != MINGLE_STATUS_OK)
	{
		return nullptr;
	}
	return MakeShared<FMingleFaceClip>(Made);
}

FMingleFaceClip::FMingleFaceClip(MingleFaceClip* InHandle)
	: Handle(InHandle)
{
	mingle_get_face_clip(Handle, &Info, sizeof(Info));
}

FMingleFaceClip::~FMingleFaceClip()
{
	mingle_destroy_face_clip(Handle);
}

void FMingleFaceClip::Sample(double Seconds, EMingleFaceShapes Shapes, float* OutWeights) const
{
	size_t Count = 0;
	mingle_sample_face_clip(
		Handle, Seconds, static_cast<MingleFaceShapes>(Shapes), OutWeights, MINGLE_LIMIT_FACE_SHAPES, &Count);
}

TArray<uint8> FMingleFaceClip::Write() const
{
	// 100 rows a second is the rate at which visemes are found.
	TArray<uint8> Bytes;
	Mingle::ReadList(Bytes,
		[this](uint8* Buffer, size_t Capacity, size_t* Count)
		{ return mingle_write_face_clip_csv(Handle, Info.shapes, 100.0, Buffer, Capacity, Count); });
	return Bytes;
}

TArray<FName> Mingle::NamesOf(EMingleFaceShapes Shapes)
{
	const char* Texts[MINGLE_LIMIT_FACE_SHAPES] = {};
	size_t Count = 0;
	mingle_get_face_shape_names(static_cast<MingleFaceShapes>(Shapes), Texts, MINGLE_LIMIT_FACE_SHAPES, &Count);
	TArray<FName> Names;
	for (size_t Index = 0; Index < Count; ++Index)
	{
		Names.Add(FName(Texts[Index]));
	}
	return Names;
}

void Mingle::PoseOpenMouth(float MouthOpen, EMingleFaceShapes Shapes, TArray<float>& OutWeights)
{
	ReadList(OutWeights,
		[MouthOpen, Shapes](float* Buffer, size_t Capacity, size_t* Count)
		{
			return mingle_convert_face_weights(MINGLE_FACE_SHAPES_MOUTH_OPEN, &MouthOpen, 1,
				static_cast<MingleFaceShapes>(Shapes), Buffer, Capacity, Count);
		});
}
