#include "MingleAnimNode.h"

#include "Animation/AnimInstance.h"
#include "Animation/AnimInstanceProxy.h"
#include "GameFramework/Actor.h"
#include "Library/MingleErrors.h"
#include "VHFaceAnimation.h"
#include "VHGazing.h"
#include "VHSocialGroups.h"

namespace
{
// In degrees: how far a sitter's thighs swing forward, and a leaner's chest.
constexpr double SeatedThighPitch = 85.0;
constexpr double LeaningTorsoPitch = 15.0;
}

void FMingleAnimNode::PreUpdate(const UAnimInstance* InAnimInstance)
{
	// A preview in the editor, or Sequencer, may have no actor.
	const AActor* Actor = InAnimInstance ? InAnimInstance->GetOwningActor() : nullptr;
	if (Actor && !Gazing.IsValid())
	{
		Gazing = Actor->FindComponentByClass<UVHGazing>();
	}
	if (Actor && !Agent.IsValid() && bShowsPosture)
	{
		Agent = Actor->FindComponentByClass<UVHSocialGroups>();
	}
	if (Actor && !FaceAnimation.IsValid() && !ShapePlaces.IsEmpty())
	{
		FaceAnimation = Actor->FindComponentByClass<UVHFaceAnimation>();
	}
	Inputs.bValid = Gazing.IsValid() || FaceAnimation.IsValid();
	if (Gazing.IsValid())
	{
		const FMingleGaze Gaze = Gazing->GetGazeWithBodyLanguage();
		Inputs.Body = Gazing->GetBodyRotation();
		Inputs.Torso = Gaze.Torso;
		Inputs.Head = Gaze.Head;
		Inputs.Eyes = Gaze.Eyes;
		Inputs.Blink = Gaze.Blink;

		// The head tips back as far as the chest leans, and so keeps its target.
		const bool bHasPosture = bShowsPosture && Agent.IsValid();
		const double Lean = bHasPosture ? LeaningTorsoPitch * Agent->LeaningWeight : 0.0;
		Inputs.Torso.Pitch -= Lean;
		Inputs.Head.Pitch += Lean;
		Inputs.Seated = bHasPosture ? Agent->SeatedWeight : 0.0f;
	}
	if (FaceAnimation.IsValid())
	{
		FaceAnimation->GetWeights(Rig.FaceShapes, Inputs.Face);
	}
	else
	{
		Inputs.Face.Reset();
	}
}

void FMingleAnimNode::InitializeBoneReferences(const FBoneContainer& RequiredBones)
{
	Rig = Preset == EMingleRigPreset::Custom ? CustomRig : FMingleRig::FromPreset(Preset);
	BindShapes();
	Joints.Reset();
	for (const FMingleRigBone& Entry : Rig.Bones)
	{
		FBoneReference Reference;
		Reference.BoneName = Entry.Bone;
		Reference.Initialize(RequiredBones);
		const int32 Index = Reference.IsValidToEvaluate(RequiredBones)
			? Reference.GetCompactPoseIndex(RequiredBones).GetInt()
			: INDEX_NONE;
		if (Index != INDEX_NONE && Entry.Share > 0.0f &&
			!Joints.ContainsByPredicate([Index](const FJoint& Joint) { return Joint.PoseIndex == Index; }))
		{
			Joints.Add(FJoint{Index, Entry.Part, Entry.Share, INDEX_NONE});
		}
	}
	Joints.Sort([](const FJoint& A, const FJoint& B) { return A.PoseIndex < B.PoseIndex; });

	// Each Reach becomes a running sum of its part's shares, and then a fraction of their total.
	double Totals[static_cast<int32>(EMingleBodyPart::Calf) + 1] = {};
	for (int32 Place = 0; Place < Joints.Num(); ++Place)
	{
		FJoint& Joint = Joints[Place];
		Joint.Reach = Totals[static_cast<int32>(Joint.Part)] += Joint.Reach;
		int32 Ancestor = Joint.PoseIndex;
		for (int32 Earlier = Place - 1; Earlier >= 0 && Joint.Parent == INDEX_NONE; --Earlier)
		{
			while (Ancestor > Joints[Earlier].PoseIndex)
			{
				Ancestor = RequiredBones.GetParentBoneIndex(FCompactPoseBoneIndex(Ancestor)).GetInt();
			}
			Joint.Parent = Ancestor == Joints[Earlier].PoseIndex ? Earlier : INDEX_NONE;
		}
	}
	for (FJoint& Joint : Joints)
	{
		Joint.Reach /= Totals[static_cast<int32>(Joint.Part)];
	}

	if (Joints.IsEmpty() && !Rig.Bones.IsEmpty() && !bHasWarned)
	{
		bHasWarned = true;
		Mingle::Warn(nullptr,
			FString::Printf(TEXT("a Mingle Gaze node's mesh has none of its bones, such as %s. Choose the Custom "
								 "preset, and list the mesh's own."),
				*Rig.Bones[0].Bone.ToString()));
	}
}

void FMingleAnimNode::BindShapes()
{
	ShapePlaces.Reset();
	const auto IsShape = [](const FMingleRigCurve& Entry) { return Entry.Signal == EMingleFaceSignal::Shape; };
	if (!Rig.Curves.ContainsByPredicate(IsShape))
	{
		return;
	}
	const TArray<FName> Names = UVHFaceAnimation::GetShapeNames(Rig.FaceShapes);
	for (const FMingleRigCurve& Entry : Rig.Curves)
	{
		const int32 Place = IsShape(Entry) ? Names.IndexOfByKey(Entry.Shape) : INDEX_NONE;
		ShapePlaces.Add(Place);
		if (IsShape(Entry) && Place == INDEX_NONE && !bHasWarned)
		{
			bHasWarned = true;
			Mingle::Warn(nullptr,
				FString::Printf(TEXT("a Mingle Gaze node's curve %s follows the shape %s, which its Face Shapes lack."),
					*Entry.Curve.ToString(), *Entry.Shape.ToString()));
		}
	}
}

bool FMingleAnimNode::IsValidToEvaluate(const USkeleton* Skeleton, const FBoneContainer& RequiredBones)
{
	return Inputs.bValid;
}

void FMingleAnimNode::EvaluateSkeletalControl_AnyThread(
	FComponentSpacePoseContext& Output, TArray<FBoneTransform>& OutBoneTransforms)
{
	// Turns are about the body's axes, which are seldom the mesh's: a mannequin faces along Y.
	const FQuat BodyInMesh = Output.AnimInstanceProxy->GetComponentTransform().GetRotation().Inverse() * Inputs.Body;
	for (const FJoint& Joint : Joints)
	{
		const FCompactPoseBoneIndex Index(Joint.PoseIndex);
		FTransform Transform = Output.Pose.GetComponentSpaceTransform(Index);
		Transform.SetRotation(BodyInMesh * TurnOf(Joint) * BodyInMesh.Inverse() * Transform.GetRotation());
		if (Joint.Parent != INDEX_NONE)
		{
			// The results are absolute, so each joint must be carried along by its parent's turn.
			const FJoint& Parent = Joints[Joint.Parent];
			const FVector Arm = Transform.GetLocation() -
				Output.Pose.GetComponentSpaceTransform(FCompactPoseBoneIndex(Parent.PoseIndex)).GetLocation();
			const FQuat ParentTurn = BodyInMesh * TurnOf(Parent) * BodyInMesh.Inverse();
			Transform.SetLocation(
				OutBoneTransforms[Joint.Parent].Transform.GetLocation() + ParentTurn.RotateVector(Arm));
		}
		if (Joint.Part == EMingleBodyPart::Pelvis && Inputs.Seated > 0.0f)
		{
			// The feet stay on the floor.
			const FVector Drop(0.0, 0.0, KneeRise(Output, BodyInMesh));
			Transform.SetLocation(Transform.GetLocation() - BodyInMesh.RotateVector(Drop));
		}
		OutBoneTransforms.Add(FBoneTransform(Index, Transform));
	}
	SetCurves(Output);
}

void FMingleAnimNode::SetCurves(FComponentSpacePoseContext& Output) const
{
	for (int32 Index = 0; Index < Rig.Curves.Num(); ++Index)
	{
		const FMingleRigCurve& Entry = Rig.Curves[Index];
		const float Animated = Output.Curve.Get(Entry.Curve);
		float Wanted = Animated;
		if (Entry.Signal != EMingleFaceSignal::Shape)
		{
			Wanted = ValueOf(Entry.Signal) * Entry.Scale;
		}
		else if (Inputs.Face.IsValidIndex(ShapePlaces[Index]))
		{
			// Speech is added, so that a smile in the animation stays.
			Wanted += Inputs.Face[ShapePlaces[Index]] * Entry.Scale;
		}
		// The engine blends bones by the node's alpha, but not curves.
		Output.Curve.Set(Entry.Curve, Animated + (Wanted - Animated) * ActualAlpha);
	}
}

FQuat FMingleAnimNode::TurnOf(const FJoint& Joint) const
{
	const auto PartOf = [&Joint](const FRotator& Turn)
	{ return FRotator(Turn.Pitch * Joint.Reach, Turn.Yaw * Joint.Reach, Turn.Roll * Joint.Reach).Quaternion(); };
	switch (Joint.Part)
	{
	case EMingleBodyPart::Torso:
		return PartOf(Inputs.Torso);
	case EMingleBodyPart::Head:
		return Inputs.Torso.Quaternion() * PartOf(Inputs.Head);
	case EMingleBodyPart::Eye:
		return Inputs.Torso.Quaternion() * Inputs.Head.Quaternion() * Inputs.Eyes.Quaternion();
	case EMingleBodyPart::Thigh:
		return FRotator(SeatedThighPitch * Inputs.Seated, 0.0, 0.0).Quaternion();
	default:
		return FQuat::Identity;
	}
}

double FMingleAnimNode::KneeRise(FComponentSpacePoseContext& Output, const FQuat& BodyInMesh) const
{
	const FJoint* Calf = Joints.FindByPredicate(
		[](const FJoint& Joint) { return Joint.Part == EMingleBodyPart::Calf && Joint.Parent != INDEX_NONE; });
	if (!Calf)
	{
		return 0.0;
	}
	const auto LocationOf = [&Output](const FJoint& Joint)
	{ return Output.Pose.GetComponentSpaceTransform(FCompactPoseBoneIndex(Joint.PoseIndex)).GetLocation(); };
	const FJoint& Thigh = Joints[Calf->Parent];
	const FVector HipToKnee = BodyInMesh.Inverse().RotateVector(LocationOf(*Calf) - LocationOf(Thigh));
	return TurnOf(Thigh).RotateVector(HipToKnee).Z - HipToKnee.Z;
}

float FMingleAnimNode::ValueOf(EMingleFaceSignal Signal) const
{
	const auto Look = [this](double Angle)
	{ return static_cast<float>(FMath::Clamp(Angle / FMath::Max(Rig.EyeRange, 1.0f), 0.0, 1.0)); };
	switch (Signal)
	{
	case EMingleFaceSignal::LookLeft:
		return Look(-Inputs.Eyes.Yaw);
	case EMingleFaceSignal::LookRight:
		return Look(Inputs.Eyes.Yaw);
	case EMingleFaceSignal::LookUp:
		return Look(Inputs.Eyes.Pitch);
	case EMingleFaceSignal::LookDown:
		return Look(-Inputs.Eyes.Pitch);
	default:
		return Inputs.Blink;
	}
}
