// Evidence: FQuat's operators in ALS and Tempo; the rest in most of the plugins.
#pragma once

#include "CoreTypes.h"

/** As in the engine, the arguments of one call share one type. */
struct FMath
{
	template <typename T>
	static T Max(T A, T B)
	{
		return A < B ? B : A;
	}
	template <typename T>
	static T Clamp(T Value, T Least, T Most)
	{
		return Value < Least ? Least : Value < Most ? Value : Most;
	}
	template <typename T>
	static T Min(T A, T B)
	{
		return B < A ? B : A;
	}

	template <typename T>
	static T Lerp(const T& A, const T& B, double Alpha)
	{
		return static_cast<T>(A + (B - A) * Alpha);
	}

	static double Abs(double Value) { return std::abs(Value); }
	static double Exp(double Value) { return std::exp(Value); }
	static double RoundToDouble(double Value) { return std::floor(Value + 0.5); }
	static double Sqrt(double Value) { return std::sqrt(Value); }
};

struct FQuat;
struct FRotator;

struct FVector
{
	double X;
	double Y;
	double Z;
	static const FVector ZeroVector;

	FVector() = default;
	FVector(double InX, double InY, double InZ)
		: X(InX)
		, Y(InY)
		, Z(InZ)
	{
	}

	FVector operator+(const FVector& Other) const { return {X + Other.X, Y + Other.Y, Z + Other.Z}; }
	FVector operator-(const FVector& Other) const { return {X - Other.X, Y - Other.Y, Z - Other.Z}; }
	FVector operator*(const FVector& Other) const { return {X * Other.X, Y * Other.Y, Z * Other.Z}; }
	FVector operator*(double Scale) const { return {X * Scale, Y * Scale, Z * Scale}; }
	FVector operator/(double Scale) const { return *this * (1.0 / Scale); }
	bool operator==(const FVector& Other) const = default;

	double Size() const { return std::sqrt(X * X + Y * Y + Z * Z); }
	double Size2D() const { return std::hypot(X, Y); }
	FRotator Rotation() const;
	FVector GetAbs() const { return {std::abs(X), std::abs(Y), std::abs(Z)}; }
	bool ContainsNaN() const { return !std::isfinite(X + Y + Z); }
	bool IsNearlyZero(double Tolerance = 1e-4) const
	{
		return std::abs(X) <= Tolerance && std::abs(Y) <= Tolerance && std::abs(Z) <= Tolerance;
	}
	bool Equals(const FVector& Other, double Tolerance = 1e-4) const { return (*this - Other).IsNearlyZero(Tolerance); }
	static double Dist(const FVector& A, const FVector& B) { return (A - B).Size(); }
	static double Dist2D(const FVector& A, const FVector& B) { return std::hypot(A.X - B.X, A.Y - B.Y); }
};

/** Yaw turns from X, which is forward, toward Y, which is right. */
struct FRotator
{
	double Pitch;
	double Yaw;
	double Roll;
	static const FRotator ZeroRotator;

	FRotator() = default;
	FRotator(double InPitch, double InYaw, double InRoll)
		: Pitch(InPitch)
		, Yaw(InYaw)
		, Roll(InRoll)
	{
	}

	static double NormalizeAxis(double Angle) { return std::remainder(Angle, 360.0); }
	FQuat Quaternion() const;
	FVector Vector() const { return RotateVector({1.0, 0.0, 0.0}); }
	FVector RotateVector(const FVector& V) const;
};

/** As in the engine, A * B turns by B first. */
struct FQuat
{
	double X;
	double Y;
	double Z;
	double W;

	static const FQuat Identity;

	FQuat operator*(const FQuat& Other) const;
	FQuat Inverse() const { return {-X, -Y, -Z, W}; }
	FVector RotateVector(const FVector& V) const;
	FRotator Rotator() const;
};

class FTransform
{
public:
	explicit FTransform(const FVector& InLocation = FVector::ZeroVector)
		: FTransform(FRotator::ZeroRotator, InLocation)
	{
	}
	FTransform(const FRotator& InRotation, const FVector& InLocation, const FVector& InScale = {1.0, 1.0, 1.0})
		: Rotation(InRotation)
		, Location(InLocation)
		, Scale(InScale)
	{
	}

	FVector GetLocation() const { return Location; }
	FRotator Rotator() const { return Rotation; }
	FQuat GetRotation() const { return Rotation.Quaternion(); }
	void SetRotation(const FQuat& NewRotation) { Rotation = NewRotation.Rotator(); }
	void SetLocation(const FVector& NewLocation) { Location = NewLocation; }
	FVector GetScale3D() const { return Scale; }
	FVector TransformPosition(const FVector& Point) const { return Location + Rotation.RotateVector(Point * Scale); }
	bool Equals(const FTransform& Other) const
	{
		return Location.Equals(Other.Location) && Rotation.Yaw == Other.Rotation.Yaw && Scale.Equals(Other.Scale);
	}

private:
	FRotator Rotation;
	FVector Location;
	FVector Scale;
};

struct FColor
{
	uint8 R;
	uint8 G;
	uint8 B;
	static const FColor White, Red, Green, Yellow, Cyan, Magenta, Orange;
	bool operator==(const FColor& Other) const = default;
};

struct FLinearColor
{
	FLinearColor(const FColor& Colour)
		: StandIn(Colour)
	{
	}
	FColor StandIn;
};
