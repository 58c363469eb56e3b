// The engine's conventions: positive yaw turns to the right, positive pitch up, and positive roll clockwise.
#include "Math/Vector.h"

static constexpr double RadiansPerDegree = M_PI / 180.0;

const FQuat FQuat::Identity = {0.0, 0.0, 0.0, 1.0};

FRotator FVector::Rotation() const
{
	return {std::atan2(Z, Size2D()) / RadiansPerDegree, std::atan2(Y, X) / RadiansPerDegree, 0.0};
}

FQuat FRotator::Quaternion() const
{
	const auto About = [](const FVector& Axis, double Degrees)
	{
		const double Half = Degrees * RadiansPerDegree / 2.0;
		const FVector Part = Axis * std::sin(Half);
		return FQuat{Part.X, Part.Y, Part.Z, std::cos(Half)};
	};
	return About({0.0, 0.0, 1.0}, Yaw) * About({0.0, 1.0, 0.0}, -Pitch) * About({1.0, 0.0, 0.0}, -Roll);
}

FVector FRotator::RotateVector(const FVector& V) const
{
	return Quaternion().RotateVector(V);
}

FQuat FQuat::operator*(const FQuat& Other) const
{
	return {W * Other.X + X * Other.W + Y * Other.Z - Z * Other.Y,
		W * Other.Y - X * Other.Z + Y * Other.W + Z * Other.X, W * Other.Z + X * Other.Y - Y * Other.X + Z * Other.W,
		W * Other.W - X * Other.X - Y * Other.Y - Z * Other.Z};
}

FVector FQuat::RotateVector(const FVector& V) const
{
	const FQuat Turned = *this * FQuat{V.X, V.Y, V.Z, 0.0} * Inverse();
	return {Turned.X, Turned.Y, Turned.Z};
}

FRotator FQuat::Rotator() const
{
	FRotator Result = RotateVector({1.0, 0.0, 0.0}).Rotation();
	const FVector Right = (Result.Quaternion().Inverse() * *this).RotateVector({0.0, 1.0, 0.0});
	Result.Roll = std::atan2(-Right.Z, Right.Y) / RadiansPerDegree;
	return Result;
}
