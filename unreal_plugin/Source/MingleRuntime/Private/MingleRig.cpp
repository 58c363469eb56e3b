#include "MingleRig.h"

#include "Library/MingleFaceClip.h"

namespace
{
void AddRigCurve(FMingleRig& Rig, const FString& Curve, EMingleFaceSignal Signal, FName Shape = NAME_None)
{
	FMingleRigCurve& Added = Rig.Curves.AddDefaulted_GetRef();
	Added.Curve = *Curve;
	Added.Signal = Signal;
	Added.Shape = Shape;
}

void AddMannequinBones(FMingleRig& Rig)
{
	const auto Add = [&Rig](const TCHAR* Name, EMingleBodyPart Part, float Share)
	{
		FMingleRigBone& Added = Rig.Bones.AddDefaulted_GetRef();
		Added.Bone = Name;
		Added.Part = Part;
		Added.Share = Share;
	};
	// The older mannequin has only spine_03, neck_01 and head of these.
	Add(TEXT("spine_03"), EMingleBodyPart::Torso, 1.0f);
	Add(TEXT("spine_04"), EMingleBodyPart::Torso, 1.0f);
	Add(TEXT("spine_05"), EMingleBodyPart::Torso, 1.0f);
	Add(TEXT("neck_01"), EMingleBodyPart::Head, 1.0f);
	Add(TEXT("neck_02"), EMingleBodyPart::Head, 1.0f);
	Add(TEXT("head"), EMingleBodyPart::Head, 2.0f);
	Add(TEXT("pelvis"), EMingleBodyPart::Pelvis, 1.0f);
	Add(TEXT("thigh_l"), EMingleBodyPart::Thigh, 1.0f);
	Add(TEXT("thigh_r"), EMingleBodyPart::Thigh, 1.0f);
	Add(TEXT("calf_l"), EMingleBodyPart::Calf, 1.0f);
	Add(TEXT("calf_r"), EMingleBodyPart::Calf, 1.0f);
}

/** The curves of one side of a MetaHuman's face. Its names end in Letter, and ARKit's in Word. */
void AddMetaHumanSide(FMingleRig& Rig, const TCHAR* Letter, const TCHAR* Word)
{
	const auto Add = [&Rig, Letter](const TCHAR* Control, EMingleFaceSignal Signal, const FString& Shape = FString())
	{ AddRigCurve(Rig, FString::Printf(TEXT("CTRL_expressions_%s%s"), Control, Letter), Signal, *Shape); };
	Add(TEXT("eyeBlink"), EMingleFaceSignal::Blink);
	Add(TEXT("eyeLookLeft"), EMingleFaceSignal::LookLeft);
	Add(TEXT("eyeLookRight"), EMingleFaceSignal::LookRight);
	Add(TEXT("eyeLookUp"), EMingleFaceSignal::LookUp);
	Add(TEXT("eyeLookDown"), EMingleFaceSignal::LookDown);

	// Each row is a control, and the shape that drives it. U and D are the upper and the lower lip.
	const TCHAR* const ByOwnSide[][2] = {{TEXT("browDown"), TEXT("BrowDown")},
		{TEXT("browRaiseOuter"), TEXT("BrowOuterUp")}, {TEXT("eyeCheekRaise"), TEXT("CheekSquint")},
		{TEXT("eyeSquintInner"), TEXT("EyeSquint")}, {TEXT("eyeWiden"), TEXT("EyeWide")},
		{TEXT("mouthCornerDepress"), TEXT("MouthFrown")}, {TEXT("mouthCornerPull"), TEXT("MouthSmile")},
		{TEXT("mouthDimple"), TEXT("MouthDimple")}, {TEXT("mouthLowerLipDepress"), TEXT("MouthLowerDown")},
		{TEXT("mouthPressD"), TEXT("MouthPress")}, {TEXT("mouthPressU"), TEXT("MouthPress")},
		{TEXT("mouthStretch"), TEXT("MouthStretch")}, {TEXT("mouthUpperLipRaise"), TEXT("MouthUpperUp")},
		{TEXT("noseWrinkle"), TEXT("NoseSneer")}};
	const TCHAR* const ByBothSides[][2] = {{TEXT("browRaiseIn"), TEXT("BrowInnerUp")},
		{TEXT("jawChinRaiseD"), TEXT("MouthShrugLower")}, {TEXT("jawChinRaiseU"), TEXT("MouthShrugUpper")},
		{TEXT("mouthCheekBlow"), TEXT("CheekPuff")}, {TEXT("mouthFunnelD"), TEXT("MouthFunnel")},
		{TEXT("mouthFunnelU"), TEXT("MouthFunnel")}, {TEXT("mouthLipsPurseD"), TEXT("MouthPucker")},
		{TEXT("mouthLipsPurseU"), TEXT("MouthPucker")}, {TEXT("mouthLipsTogetherD"), TEXT("MouthClose")},
		{TEXT("mouthLipsTogetherU"), TEXT("MouthClose")}, {TEXT("mouthLowerLipRollIn"), TEXT("MouthRollLower")},
		{TEXT("mouthUpperLipRollIn"), TEXT("MouthRollUpper")}};
	for (const auto& Row : ByOwnSide)
	{
		Add(Row[0], EMingleFaceSignal::Shape, FString::Printf(TEXT("%s%s"), Row[1], Word));
	}
	for (const auto& Row : ByBothSides)
	{
		Add(Row[0], EMingleFaceSignal::Shape, Row[1]);
	}
}

void AddMetaHumanCurves(FMingleRig& Rig)
{
	AddMetaHumanSide(Rig, TEXT("L"), TEXT("Left"));
	AddMetaHumanSide(Rig, TEXT("R"), TEXT("Right"));
	const TCHAR* const Central[][2] = {{TEXT("jawFwd"), TEXT("JawForward")}, {TEXT("jawLeft"), TEXT("JawLeft")},
		{TEXT("jawOpen"), TEXT("JawOpen")}, {TEXT("jawRight"), TEXT("JawRight")},
		{TEXT("mouthLeft"), TEXT("MouthLeft")}, {TEXT("mouthRight"), TEXT("MouthRight")}};
	for (const auto& Row : Central)
	{
		AddRigCurve(Rig, FString::Printf(TEXT("CTRL_expressions_%s"), Row[0]), EMingleFaceSignal::Shape, Row[1]);
	}
}

/** The gaze keeps the lids and the eyes, so that a captured face still looks at whoever it speaks to. */
EMingleFaceSignal SignalOfArkitShape(const FString& Name)
{
	if (!Name.StartsWith(TEXT("EyeLook")))
	{
		return Name.StartsWith(TEXT("EyeBlink")) ? EMingleFaceSignal::Blink : EMingleFaceSignal::Shape;
	}
	if (Name.Contains(TEXT("LookUp")) || Name.Contains(TEXT("LookDown")))
	{
		return Name.Contains(TEXT("LookUp")) ? EMingleFaceSignal::LookUp : EMingleFaceSignal::LookDown;
	}
	// The left eye looks out to the left, and the right eye looks in.
	const bool bLooksLeft = Name.Contains(TEXT("LookOut")) == Name.Contains(TEXT("Left"));
	return bLooksLeft ? EMingleFaceSignal::LookLeft : EMingleFaceSignal::LookRight;
}
}

FMingleRig FMingleRig::FromPreset(EMingleRigPreset Preset)
{
	FMingleRig Rig;
	if (Preset == EMingleRigPreset::Mannequin || Preset == EMingleRigPreset::MetaHumanBody)
	{
		AddMannequinBones(Rig);
	}
	else if (Preset == EMingleRigPreset::MetaHumanFace)
	{
		AddMetaHumanCurves(Rig);
	}
	else if (Preset == EMingleRigPreset::ArkitFace)
	{
		for (const FName& Shape : Mingle::NamesOf(EMingleFaceShapes::Arkit))
		{
			AddRigCurve(Rig, Shape.ToString(), SignalOfArkitShape(Shape.ToString()), Shape);
		}
	}
	return Rig;
}
