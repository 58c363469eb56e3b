#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"
#include "MingleFaceTypes.generated.h"

/** A set of blend shapes. Any face animation can be read in any set. */
UENUM(BlueprintType)
enum class EMingleFaceShapes : uint8
{
	/** The 15 of Oculus Lipsync: sil PP FF TH DD kk CH SS nn RR aa E ih oh ou. */
	Visemes,
	/** ARKit's 52, from EyeBlinkLeft to TongueOut. */
	Arkit,
	/** VRM's vowels: aa ih ou ee oh. */
	Vrm,
	/** One shape, which is called MouthOpen. */
	MouthOpen
};

/** What moves a face. */
UENUM(BlueprintType)
enum class EMingleFaceDriver : uint8
{
	/** No sound plays, and the mouth murmurs if VHBodyLanguage says so. */
	Murmur,
	/** An animation file, or the visemes of a sound. */
	Clip,
	/** The mouth opens with the loudness of a sound. */
	Loudness
};

/** A face animation that cooking has put into a group, because a packaged game has no other way to get it. */
USTRUCT()
struct MINGLERUNTIME_API FMingleCookedFace
{
	GENERATED_BODY()

	/** The line's Animation File, or else the path of its sound. */
	UPROPERTY()
	FString Key;

	/** A face file. */
	UPROPERTY()
	TArray<uint8> Bytes;
};
