#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

/** Unreal is left-handed and counts centimetres; the library is right-handed and counts metres. Y is mirrored. */
namespace Mingle
{
inline constexpr double CentimetresPerMetre = 100.0;

inline float ToMetres(double Centimetres)
{
	return static_cast<float>(Centimetres / CentimetresPerMetre);
}

inline float ToCentimetres(float Metres)
{
	return static_cast<float>(Metres * CentimetresPerMetre);
}

inline MingleVec3 ToPosition(const FVector& Location)
{
	return {Location.X / CentimetresPerMetre, -Location.Y / CentimetresPerMetre, Location.Z / CentimetresPerMetre};
}

inline TArray<MingleVec3> ToPositions(const TArray<FVector>& Locations)
{
	TArray<MingleVec3> Positions;
	for (const FVector& Location : Locations)
	{
		Positions.Add(ToPosition(Location));
	}
	return Positions;
}

inline FVector ToLocation(const MingleVec3& Position)
{
	return FVector(Position.x, -Position.y, Position.z) * CentimetresPerMetre;
}

inline FVector ToVelocity(const MingleVec2& Velocity)
{
	return ToLocation({Velocity.x, Velocity.y, 0.0});
}

inline float ToFacing(double Yaw)
{
	return static_cast<float>(-Yaw);
}

inline double ToYaw(float Facing)
{
	return -Facing;
}
}
