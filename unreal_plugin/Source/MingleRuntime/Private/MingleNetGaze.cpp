#include "MingleNetGaze.h"

#include "GameFramework/Actor.h"

void FMingleNetGaze::Pack(const FMingleGaze& Gaze)
{
	const auto ToByte = [](double Angle)
	{ return static_cast<int8>(FMath::Clamp(FMath::RoundToDouble(Angle), -127.0, 127.0)); };
	Target = Gaze.Target;
	if (!Gaze.Location.Equals(Location, 1.0))
	{
		Location = Gaze.Location;
	}
	TorsoYaw = ToByte(Gaze.Torso.Yaw);
	HeadYaw = ToByte(Gaze.Head.Yaw);
	HeadPitch = ToByte(Gaze.Head.Pitch);
	EyeYaw = ToByte(Gaze.Eyes.Yaw);
	EyePitch = ToByte(Gaze.Eyes.Pitch);
}

void FMingleNetGaze::BlendInto(FMingleGaze& Gaze, double Blend) const
{
	const auto Ease = [Blend](double& Angle, double Wanted) { Angle += (Wanted - Angle) * Blend; };
	Gaze.Target = Target;
	Gaze.Location = FMath::Lerp(Gaze.Location, FVector(Location), Blend);
	Ease(Gaze.Torso.Yaw, TorsoYaw);
	Ease(Gaze.Head.Yaw, HeadYaw);
	Ease(Gaze.Head.Pitch, HeadPitch);
	Ease(Gaze.Eyes.Yaw, EyeYaw);
	Ease(Gaze.Eyes.Pitch, EyePitch);
}
