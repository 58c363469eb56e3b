// The Mingle Gaze node of an animation graph.
#include "Skeleton.h"

#include "MingleAnimGraphNode.h"

namespace
{
/** Ann, who faces 30 degrees, and whose gaze is held to the right and up. */
struct FPosedGame : FGame
{
	FPosedGame()
	{
		BeginPlay();
		Gaze.Torso = {0.0, 15.0, 0.0};
		Gaze.Head = {20.0, 40.0, 0.0};
		Gaze.Eyes = {-10.0, 20.0, 0.0};
		Gaze.Blink = 0.6f;
	}

	AVirtualHuman* Ann = Human("Ann", 0.0, 0.0, 30.0);
	FMingleGaze& Gaze = Ann->Gazing->Gaze;
};

bool Points(const FRotator& Facing, double Pitch, double Yaw)
{
	return std::abs(Facing.Pitch - Pitch) + std::abs(Facing.Yaw - Yaw) + std::abs(Facing.Roll) < 0.01;
}
}

RUN(AMannequinNodsAndTurnsWithoutTiltingOrStretching)
{
	FPosedGame Game;
	FSkeleton Mesh;
	Mesh.Evaluate(Game.Ann);
	EXPECT(Points(Mesh.FacingOf("pelvis"), 0.0, 30.0) && Points(Mesh.FacingOf("spine_03"), 0.0, 35.0));
	EXPECT(Points(Mesh.FacingOf("spine_05"), 0.0, 45.0) && Points(Mesh.FacingOf("neck_02"), 10.0, 65.0));
	EXPECT(Points(Mesh.FacingOf("head"), 20.0, 85.0));
	EXPECT(Points((Mesh.LocationOf("nose") - Mesh.LocationOf("head")).Rotation(), 20.0, 85.0));
	const FVector Neck = Mesh.LocationOf("head") - Mesh.LocationOf("neck_02");
	EXPECT(Neck.Equals(FRotator(10.0, 65.0, 0.0).RotateVector({0.0, 0.0, 15.0}), 0.01));
}

RUN(BonesThatAMeshLacksLeaveTheirShareToTheRest)
{
	FPosedGame Game;
	FSkeleton Older({"pelvis", "spine_03", "neck_01", "head"});
	Older.Evaluate(Game.Ann);
	EXPECT(Points(Older.FacingOf("spine_03"), 0.0, 45.0) && Points(Older.FacingOf("head"), 20.0, 85.0));

	FSkeleton Foreign({"Hips", "Chest", "Skull"});
	Foreign.Evaluate(Game.Ann);
	Foreign.Evaluate(Game.Ann);
	EXPECT_LOGGED("a Mingle Gaze node's mesh has none of its bones, such as spine_03");
}

RUN(ACustomRigListsItsBonesInAnyOrder)
{
	FPosedGame Game;
	FSkeleton Mesh({"Hips", "Chest", "Skull"});
	Mesh.Node.Preset = EMingleRigPreset::Custom;
	Mesh.Node.CustomRig.Bones = {{"eye_r", EMingleBodyPart::Eye}, {"Skull"}, {"Skull"},
		{"Hips", EMingleBodyPart::Torso, 0.0f}, {"eye_l", EMingleBodyPart::Eye}};
	Mesh.Node.CustomRig.Curves = {{"Lids", EMingleFaceSignal::Blink, 100.0f}};
	Game.Gaze.Head.Pitch = 0.0;
	Mesh.Evaluate(Game.Ann);
	EXPECT(Points(Mesh.FacingOf("Chest"), 0.0, 30.0) && Points(Mesh.FacingOf("Skull"), 0.0, 85.0));
	EXPECT(Points(Mesh.FacingOf("eye_l"), -10.0, 105.0) && Points(Mesh.FacingOf("eye_r"), -10.0, 105.0));
	EXPECT(Points((Mesh.LocationOf("eye_r") - Mesh.LocationOf("eye_l")).Rotation(), 0.0, 175.0));
	EXPECT_NEAR(Mesh.Output.Curve.Get("Lids"), 60.0f, 0.01f);
}

RUN(AMetaHumanTurnsItsBodyByBonesAndItsFaceByCurves)
{
	// Its meshes are not turned on the actor, so its front is the actor's Y.
	FPosedGame Game;
	Game.Ann->SocialGroups->FrontYaw = 90.0f;
	FSkeleton Body, Face;
	Body.Node.Preset = EMingleRigPreset::MetaHumanBody;
	Body.Evaluate(Game.Ann, 0.0);
	EXPECT(Points(Body.FacingOf("head"), 20.0, 175.0));

	Face.Node.Preset = EMingleRigPreset::MetaHumanFace;
	Face.Node.ActualAlpha = 0.5f;
	Face.Output.Curve.Set("CTRL_expressions_eyeLookLeftR", 1.0f);
	Face.Evaluate(Game.Ann, 0.0);
	EXPECT(Points(Face.FacingOf("head"), 0.0, 120.0));
	const auto& Curves = Face.Output.Curve;
	EXPECT(
		Curves.Get("CTRL_expressions_eyeLookRightL") == 0.25f && Curves.Get("CTRL_expressions_eyeLookLeftR") == 0.5f);
	EXPECT(Curves.Get("CTRL_expressions_eyeLookDownR") == 0.125f && Curves.Get("CTRL_expressions_eyeLookUpL") == 0.0f);
	EXPECT(Curves.Get("CTRL_expressions_eyeBlinkL") == 0.3f);
}

RUN(AMannequinSitsWithItsFeetOnTheFloorAndLeansWithItsHeadLevel)
{
	FGame Game;
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	Game.BeginPlay();
	FSkeleton Mesh;
	Mesh.Add("thigh_l", 0, {10.0, 0.0, 70.0});
	Mesh.Add("calf_l", Mesh.Rest.Num() - 1, {10.0, 0.0, 30.0});
	Mesh.Add("foot_l", Mesh.Rest.Num() - 1, {10.0, 0.0, 0.0});
	Ann->SocialGroups->SeatedWeight = 1.0f;
	Mesh.Evaluate(Ann);
	EXPECT(Mesh.LocationOf("foot_l").Equals({39.85, -10.0, 0.0}, 0.01) && Points(Mesh.FacingOf("foot_l"), 0.0, 0.0));
	EXPECT(Mesh.LocationOf("head").Equals({0.0, 0.0, 160.0 - 36.51}, 0.01));

	Ann->SocialGroups->SeatedWeight = 0.0f;
	Ann->SocialGroups->LeaningWeight = 1.0f;
	Mesh.Evaluate(Ann);
	EXPECT(Points(Mesh.FacingOf("spine_05"), -15.0, 0.0) && Points(Mesh.FacingOf("head"), 0.0, 0.0));
	EXPECT(Mesh.LocationOf("head").X > 10.0);

	Mesh.Node.bShowsPosture = false;
	Mesh.Evaluate(Ann);
	EXPECT(Mesh.LocationOf("head").Equals({0.0, 0.0, 160.0}, 0.01));
}

RUN(TheGazeNodeHasATitleAndLeavesAPreviewAlone)
{
	const UMingleAnimGraphNode* GraphNode = GetDefault<UMingleAnimGraphNode>();
	EXPECT(GraphNode->GetNodeTitle(ENodeTitleType::FullTitle).ToString() == TEXT("Mingle Gaze") &&
		GraphNode->StandInNode() == &GraphNode->Node);
	FSkeleton Preview;
	Preview.Evaluate(nullptr);
	EXPECT(Points(Preview.FacingOf("head"), 0.0, 0.0));
}
