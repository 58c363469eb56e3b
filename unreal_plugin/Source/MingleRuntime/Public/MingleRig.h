#pragma once

#include "CoreMinimal.h"
#include "MingleFaceTypes.h"
#include "UObject/ObjectMacros.h"
#include "MingleRig.generated.h"

/** A skeleton whose bones and curves Mingle knows. */
UENUM(BlueprintType)
enum class EMingleRigPreset : uint8
{
	/** The legs, spine, neck and head of Unreal's mannequins, old and new. */
	Mannequin,
	/** The legs, spine, neck and head of a MetaHuman's Body mesh. */
	MetaHumanBody,
	/** The eyes, lids, lips and brows of a MetaHuman's Face mesh, which takes its neck and head from the body. */
	MetaHumanFace,
	/** A face whose morph targets or curves are named after ARKit's 52 shapes. */
	ArkitFace,
	/** The bones and curves that you list. */
	Custom
};

/** Which part of the gaze or the posture a bone shows. */
UENUM(BlueprintType)
enum class EMingleBodyPart : uint8
{
	Torso,
	/** The neck and the head. */
	Head,
	/** Each eye takes the whole of the eyes' turn. */
	Eye,
	/** It is lowered as the agent sits, by as much as the knees rise. */
	Pelvis,
	/** Each thigh swings forward as the agent sits, and its calf stays upright. */
	Thigh,
	Calf
};

/** A value from 0 to 1 that can drive a curve. Left and right are the agent's own. */
UENUM(BlueprintType)
enum class EMingleFaceSignal : uint8
{
	Blink,
	LookLeft,
	LookRight,
	LookUp,
	LookDown,
	/** The weight of one of the shapes that VHFaceAnimation plays. It is added to the curve's animated value. */
	Shape
};

USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleRigBone
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig")
	FName Bone;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig")
	EMingleBodyPart Part = EMingleBodyPart::Head;

	/** Its share of the part's turn, against those of the part's other bones that the mesh has. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig", meta = (ClampMin = 0))
	float Share = 1.0f;
};

USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleRigCurve
{
	GENERATED_BODY()

	/** An animation curve or a morph target. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig")
	FName Curve;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig")
	EMingleFaceSignal Signal = EMingleFaceSignal::Blink;

	/** The curve's value when the signal is 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig")
	float Scale = 1.0f;

	/** The name of a shape in the rig's Face Shapes, such as JawOpen. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig",
		meta = (EditCondition = "Signal == EMingleFaceSignal::Shape"))
	FName Shape;
};

/** Which bones and curves of a skeletal mesh show an agent's gaze and face. The bones' own axes do not matter. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleRig
{
	GENERATED_BODY()

	/** In any order. A bone that the mesh lacks is skipped. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig")
	TArray<FMingleRigBone> Bones;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig")
	TArray<FMingleRigCurve> Curves;

	/** The set of shapes that the curves name. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig")
	EMingleFaceShapes FaceShapes = EMingleFaceShapes::Arkit;

	/** The turn of the eyes at which a Look signal reaches 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rig", meta = (ClampMin = 1, ForceUnits = "deg"))
	float EyeRange = 40.0f;

	/** Custom gives an empty rig. */
	static FMingleRig FromPreset(EMingleRigPreset Preset);
};
