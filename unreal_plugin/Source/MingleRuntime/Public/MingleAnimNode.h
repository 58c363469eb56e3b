#pragma once

#include "BoneControllers/AnimNode_SkeletalControlBase.h"
#include "CoreMinimal.h"
#include "MingleRig.h"
#include "UObject/WeakObjectPtrTemplates.h"
#include "MingleAnimNode.generated.h"

class UVHFaceAnimation;
class UVHGazing;
class UVHSocialGroups;

/** Adds the posture, gaze, nods and face of the mesh's actor to a pose, by turning bones and by setting curves. */
USTRUCT(BlueprintInternalUseOnly)
struct MINGLERUNTIME_API FMingleAnimNode : public FAnimNode_SkeletalControlBase
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Mingle")
	EMingleRigPreset Preset = EMingleRigPreset::Mannequin;

	UPROPERTY(EditAnywhere, Category = "Mingle", meta = (EditCondition = "Preset == EMingleRigPreset::Custom"))
	FMingleRig CustomRig;

	/** Whether it bends a standing pose to sit and to lean. Turn it off if your graph has animations for those. */
	UPROPERTY(EditAnywhere, Category = "Mingle")
	bool bShowsPosture = true;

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

	/** All that the animation thread knows of the agent. */
	struct FInputs
	{
		bool bValid = false;

		/** In the world: X is the body's front, and Z is up. */
		FQuat Body = FQuat::Identity;

		FRotator Torso = FRotator::ZeroRotator;
		FRotator Head = FRotator::ZeroRotator;
		FRotator Eyes = FRotator::ZeroRotator;
		float Blink = 0.0f;
		float Seated = 0.0f;

		/** The weights of the rig's set of shapes. It is empty without a VHFaceAnimation. */
		TArray<float> Face;
	};

	/** Finds the place of each curve's shape among the face's weights. */
	void BindShapes();

	void SetCurves(FComponentSpacePoseContext& Output) const;

	/** A joint's whole turn from the animated pose, in the body's space. */
	FQuat TurnOf(const FJoint& Joint) const;

	/** How far sitting lifts a knee of the animated pose, in the mesh's units. */
	double KneeRise(FComponentSpacePoseContext& Output, const FQuat& BodyInMesh) const;

	float ValueOf(EMingleFaceSignal Signal) const;

	FMingleRig Rig;

	/** Parents come before their children. */
	TArray<FJoint> Joints;

	/** For each of the rig's curves, the place of its shape, or INDEX_NONE. It is empty if no curve has one. */
	TArray<int32> ShapePlaces;

	FInputs Inputs;
	TWeakObjectPtr<UVHSocialGroups> Agent;
	TWeakObjectPtr<UVHGazing> Gazing;
	TWeakObjectPtr<UVHFaceAnimation> FaceAnimation;
	bool bHasWarned = false;
};
