#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "MingleFaceTypes.h"

/** Owns one of the library's face clips. */
class FMingleFaceClip
{
public:
	/** Null if the bytes are no face file. OutProblem then says why. */
	static TSharedPtr<FMingleFaceClip> Parse(const TArray<uint8>& Bytes, FString& OutProblem);

	/** The visemes of interleaved samples whose full scale is 1. Null if the library refuses the sound. */
	static TSharedPtr<FMingleFaceClip> FromSamples(const TArray<float>& Samples, uint32 SampleRate, uint32 Channels);

	explicit FMingleFaceClip(MingleFaceClip* InHandle);
	~FMingleFaceClip();
	FMingleFaceClip(const FMingleFaceClip&) = delete;
	FMingleFaceClip& operator=(const FMingleFaceClip&) = delete;

	double GetDuration() const { return Info.duration; }

	/** OutWeights must have room for MINGLE_LIMIT_FACE_SHAPES. */
	void Sample(double Seconds, EMingleFaceShapes Shapes, float* OutWeights) const;

	/** The clip as a file that Parse reads. */
	TArray<uint8> Write() const;

private:
	MingleFaceClip* Handle;
	MingleFaceClipInfo Info = {};
};

namespace Mingle
{
/** The names of a set's shapes, in the order of their weights. */
TArray<FName> NamesOf(EMingleFaceShapes Shapes);

/** The pose of a face whose mouth is open by so much, from 0 to 1. */
void PoseOpenMouth(float MouthOpen, EMingleFaceShapes Shapes, TArray<float>& OutWeights);
}
