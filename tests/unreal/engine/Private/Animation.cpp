#include "BoneControllers/AnimNode_SkeletalControlBase.h"

void FAnimNode_SkeletalControlBase::StandInEvaluate(
	const UAnimInstance* Instance, const FBoneContainer& Bones, FComponentSpacePoseContext& Output)
{
	InitializeBoneReferences(Bones);
	if (HasPreUpdate())
	{
		PreUpdate(Instance);
	}
	TArray<FBoneTransform> Results;
	if (IsValidToEvaluate(nullptr, Bones))
	{
		EvaluateSkeletalControl_AnyThread(Output, Results);
	}

	const TArray<FTransform> Before = Output.Pose.StandIn;
	TArray<FTransform>& After = Output.Pose.StandIn;
	int32 Next = 0;
	for (int32 Bone = 0; Bone < Before.Num(); ++Bone)
	{
		if (Next < Results.Num() && Results[Next].BoneIndex.GetInt() == Bone)
		{
			After[Bone] = Results[Next++].Transform;
		}
		else if (const int32 Parent = Bones.StandInParents[Bone]; Parent != INDEX_NONE)
		{
			const FQuat Turn = After[Parent].GetRotation() * Before[Parent].GetRotation().Inverse();
			After[Bone].SetRotation(Turn * Before[Bone].GetRotation());
			After[Bone].SetLocation(After[Parent].GetLocation() +
				Turn.RotateVector(Before[Bone].GetLocation() - Before[Parent].GetLocation()));
		}
	}
	StandIn::Require(Next == Results.Num(), "a skeletal control's bones are repeated or out of order");
}
