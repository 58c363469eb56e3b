#pragma once

#include "BoneControllers/AnimNode_SkeletalControlBase.h"
#include "CoreMinimal.h"
#include "MingleRig.h"
#include "UObject/WeakObjectPtrTemplates.h"
#include "MingleAnimNode.generated.h"

class UVHGazing;

/** Adds the gaze of the mesh's actor to a pose: it turns the spine, neck, head and eyes, and sets the face's curves. */
USTRUCT(BlueprintInternalUseOnly)
struct MINGLERUNTIME_API FMingleAnimNode : public FAnimNode_SkeletalControlBase
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Mingle")
	EMingleRigPreset Preset = EMingleRigPreset::Mannequin;

	UPROPERTY(EditAnywhere, Category = "Mingle", meta = (EditCondition = "Preset == EMingleRigPreset::Custom"))
	FMingleRig CustomRig;

	virtual bool HasPreUpdate() const override { return true; }
	virtual void PreUpdate(const UAnimInstance* InAnimInstance) override;
	virtual bool IsValidToEvaluate(const USkeleton* Skeleton, const FBoneContainer& RequiredBones) override;
	virtual void EvaluateSkeletalControl_AnyThread(
		FComponentSpacePoseContext& Output, TArray<FBoneTransform>& OutBoneTransforms) override;

protected:
	virtual void InitializeBoneReferences(const FBoneContainer& RequiredBones) override;

private:
	/** A bone of the rig that the mesh has at its present level of detail. */
	struct FJoint
	{
		int32 PoseIndex;
		EMingleBodyPart Part;

		/** The share of its part's turn that it and the part's bones below it take together. */
		double Reach;

		/** The place in Joints of its nearest ancestor there, or INDEX_NONE. */
		int32 Parent;
	};

	/** All that the animation thread knows of the agent. Anything else that moves the body adds to these. */
	struct FInputs
	{
		bool bValid = false;

		/** In the world: X is the body's front, and Z is up. */
		FQuat Body = FQuat::Identity;

		FRotator Torso = FRotator::ZeroRotator;
		FRotator Head = FRotator::ZeroRotator;
		FRotator Eyes = FRotator::ZeroRotator;
		float Blink = 0.0f;
	};

	/** A joint's whole turn from the animated pose, in the body's space. */
	FQuat TurnOf(const FJoint& Joint) const;

	float ValueOf(EMingleFaceSignal Signal) const;

	FMingleRig Rig;

	/** Parents come before their children. */
	TArray<FJoint> Joints;

	FInputs Inputs;
	TWeakObjectPtr<UVHGazing> Gazing;
	bool bHasWarned = false;
};
