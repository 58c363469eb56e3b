// A skeletal mesh whose animation graph has a Mingle Gaze node.
#pragma once

#include "Harness.h"

#include "Animation/AnimInstance.h"
#include "Animation/AnimInstanceProxy.h"
#include "MingleAnimNode.h"

/** It faces along Y, as Epic's do, and each bone has axes of its own. */
struct FSkeleton
{
	/** A spine of these bones, 15 cm apart, and then two eyes and a nose on the last. */
	FSkeleton(const std::vector<const char*>& Spine = {
				  "pelvis", "spine_03", "spine_04", "spine_05", "neck_01", "neck_02", "head"})
	{
		for (const char* Name : Spine)
		{
			Add(Name, Rest.Num() - 1, {0.0, 0.0, 70.0 + 15.0 * Rest.Num()});
		}
		const int32 Head = Rest.Num() - 1;
		const FVector Centre = Rest[Head].GetLocation();
		Add("eye_l", Head, Centre + FVector(3.0, 8.0, 0.0));
		Add("eye_r", Head, Centre + FVector(-3.0, 8.0, 0.0));
		Add("nose", Head, Centre + FVector(0.0, 10.0, 0.0));
	}

	/** MeshYaw is that of the mesh on its actor. */
	void Evaluate(AActor* Actor, double MeshYaw = -90.0)
	{
		Proxy.StandInTransform =
			FTransform({0.0, (Actor ? Actor->GetActorRotation().Yaw : 0.0) + MeshYaw, 0.0}, FVector::ZeroVector);
		Output.AnimInstanceProxy = &Proxy;
		Output.Pose.StandIn = Rest;
		Node.StandInEvaluate(NewObject<UAnimInstance>(Actor), Bones, Output);
	}

	int32 IndexOf(const char* Name) const
	{
		FBoneReference Reference = {Name};
		Reference.Initialize(Bones);
		return Reference.StandInIndex;
	}

	/** The way that a bone's front points, and how it rolls, in the world. */
	FRotator FacingOf(const char* Name) const
	{
		const FQuat Turn =
			Output.Pose.StandIn[IndexOf(Name)].GetRotation() * Rest[IndexOf(Name)].GetRotation().Inverse();
		return (Proxy.StandInTransform.GetRotation() * Turn * FRotator(0.0, 90.0, 0.0).Quaternion()).Rotator();
	}

	FVector LocationOf(const char* Name) const
	{
		return Proxy.StandInTransform.TransformPosition(Output.Pose.StandIn[IndexOf(Name)].GetLocation());
	}

	void Add(const char* Name, int32 Parent, const FVector& Location)
	{
		Bones.StandInNames.Add(Name);
		Bones.StandInParents.Add(Parent);
		Rest.Add(FTransform({7.0 * Rest.Num() - 30.0, 50.0 * Rest.Num(), 90.0}, Location));
	}

	FMingleAnimNode Node;
	FBoneContainer Bones;
	TArray<FTransform> Rest;
	FAnimInstanceProxy Proxy;
	FComponentSpacePoseContext Output;
};
