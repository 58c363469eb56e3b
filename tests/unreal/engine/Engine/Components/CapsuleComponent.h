// Evidence: ALS.
#pragma once

#include "Components/PrimitiveComponent.h"

class UCapsuleComponent : public UPrimitiveComponent
{
	STAND_IN_CLASS(UCapsuleComponent, UPrimitiveComponent)
	void InitCapsuleSize(float InRadius, float InHalfHeight)
	{
		Radius = InRadius;
		HalfHeight = InHalfHeight;
	}
	float GetScaledCapsuleRadius() const { return Radius; }
	float GetScaledCapsuleHalfHeight() const { return HalfHeight; }

private:
	float Radius = 34.0f;
	float HalfHeight = 88.0f;
};
