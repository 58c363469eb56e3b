#include "MingleRig.h"

FMingleRig FMingleRig::FromPreset(EMingleRigPreset Preset)
{
	FMingleRig Rig;
	const auto AddBone = [&Rig](const TCHAR* Name, EMingleBodyPart Part, float Share)
	{
		FMingleRigBone& Added = Rig.Bones.AddDefaulted_GetRef();
		Added.Bone = Name;
		Added.Part = Part;
		Added.Share = Share;
	};
	const auto AddEyeCurves = [&Rig](const TCHAR* Action, EMingleFaceSignal Signal)
	{
		for (const TCHAR* Side : {TEXT("L"), TEXT("R")})
		{
			FMingleRigCurve& Added = Rig.Curves.AddDefaulted_GetRef();
			Added.Curve = *FString::Printf(TEXT("CTRL_expressions_eye%s%s"), Action, Side);
			Added.Signal = Signal;
		}
	};

	if (Preset == EMingleRigPreset::Mannequin || Preset == EMingleRigPreset::MetaHumanBody)
	{
		// The older mannequin has only spine_03, neck_01 and head of these.
		AddBone(TEXT("spine_03"), EMingleBodyPart::Torso, 1.0f);
		AddBone(TEXT("spine_04"), EMingleBodyPart::Torso, 1.0f);
		AddBone(TEXT("spine_05"), EMingleBodyPart::Torso, 1.0f);
		AddBone(TEXT("neck_01"), EMingleBodyPart::Head, 1.0f);
		AddBone(TEXT("neck_02"), EMingleBodyPart::Head, 1.0f);
		AddBone(TEXT("head"), EMingleBodyPart::Head, 2.0f);
	}
	else if (Preset == EMingleRigPreset::MetaHumanFace)
	{
		AddEyeCurves(TEXT("Blink"), EMingleFaceSignal::Blink);
		AddEyeCurves(TEXT("LookLeft"), EMingleFaceSignal::LookLeft);
		AddEyeCurves(TEXT("LookRight"), EMingleFaceSignal::LookRight);
		AddEyeCurves(TEXT("LookUp"), EMingleFaceSignal::LookUp);
		AddEyeCurves(TEXT("LookDown"), EMingleFaceSignal::LookDown);
	}
	return Rig;
}
