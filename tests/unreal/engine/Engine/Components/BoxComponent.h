// Evidence: UXT.
#pragma once

#include "Components/PrimitiveComponent.h"

class UBoxComponent : public UPrimitiveComponent
{
	STAND_IN_CLASS(UBoxComponent, UPrimitiveComponent)
	void SetBoxExtent(FVector InExtent) { Extent = InExtent; }
	FVector GetScaledBoxExtent() const { return Extent * StandInScene.Transform.GetScale3D(); }

private:
	FVector Extent = {32.0, 32.0, 32.0};
};
