// Evidence: Kawaii; Epic's reference for PreUpdate; public game code for curves, parents and ActualAlpha.
#pragma once

#include "CoreMinimal.h"

class UAnimInstance;
class USkeleton;
struct FAnimInstanceProxy;

struct FCompactPoseBoneIndex
{
	explicit FCompactPoseBoneIndex(int32 InBoneIndex)
		: StandIn(InBoneIndex)
	{
	}

	int32 GetInt() const { return StandIn; }

	int32 StandIn;
};

/** The bones of one level of detail. Parents come first. */
struct FBoneContainer
{
	FCompactPoseBoneIndex GetParentBoneIndex(const FCompactPoseBoneIndex& BoneIndex) const
	{
		return FCompactPoseBoneIndex(StandInParents[BoneIndex.GetInt()]);
	}

	TArray<FName> StandInNames;
	TArray<int32> StandInParents;
};

struct FBoneReference
{
	bool Initialize(const FBoneContainer& RequiredBones)
	{
		const FName* Found =
			RequiredBones.StandInNames.FindByPredicate([this](const FName& Name) { return Name == BoneName; });
		StandInIndex = Found ? static_cast<int32>(Found - RequiredBones.StandInNames.GetData()) : INDEX_NONE;
		return Found != nullptr;
	}

	bool IsValidToEvaluate(const FBoneContainer& RequiredBones) const { return StandInIndex != INDEX_NONE; }
	FCompactPoseBoneIndex GetCompactPoseIndex(const FBoneContainer& RequiredBones) const
	{
		return FCompactPoseBoneIndex(StandInIndex);
	}

	FName BoneName;
	int32 StandInIndex = INDEX_NONE;
};

struct FBoneTransform
{
	FBoneTransform(FCompactPoseBoneIndex InBoneIndex, const FTransform& InTransform)
		: BoneIndex(InBoneIndex)
		, Transform(InTransform)
	{
	}

	FCompactPoseBoneIndex BoneIndex;
	FTransform Transform;
};

struct FComponentSpacePoseContext
{
	FAnimInstanceProxy* AnimInstanceProxy = nullptr;

	struct
	{
		const FTransform& GetComponentSpaceTransform(FCompactPoseBoneIndex BoneIndex)
		{
			return StandIn[BoneIndex.GetInt()];
		}

		TArray<FTransform> StandIn;
	} Pose;

	struct
	{
		float Get(FName Name) const { return StandIn.contains(Name.ToString()) ? StandIn.at(Name.ToString()) : 0.0f; }
		void Set(FName Name, float Value) { StandIn[Name.ToString()] = Value; }

		std::map<FString, float> StandIn;
	} Curve;
};

struct FAnimNode_SkeletalControlBase
{
	virtual ~FAnimNode_SkeletalControlBase() = default;

	virtual bool HasPreUpdate() const { return false; }
	virtual void PreUpdate(const UAnimInstance* InAnimInstance) {}

	/** One frame of the node. Bones that it does not list follow their parents. Alpha is left out of the bones. */
	void StandInEvaluate(
		const UAnimInstance* Instance, const FBoneContainer& Bones, FComponentSpacePoseContext& Output);

	float ActualAlpha = 1.0f;

protected:
	virtual void InitializeBoneReferences(const FBoneContainer& RequiredBones) {}
	virtual bool IsValidToEvaluate(const USkeleton* Skeleton, const FBoneContainer& RequiredBones) { return false; }
	virtual void EvaluateSkeletalControl_AnyThread(
		FComponentSpacePoseContext& Output, TArray<FBoneTransform>& OutBoneTransforms)
	{
	}
};
