// Evidence: Cesium.
#pragma once

#include "Components/PrimitiveComponent.h"

class UStaticMesh;

class UStaticMeshComponent : public UPrimitiveComponent
{
	STAND_IN_CLASS(UStaticMeshComponent, UPrimitiveComponent)
	virtual bool SetStaticMesh(UStaticMesh* NewMesh) { return std::exchange(StandInMesh, NewMesh) != NewMesh; }

	UStaticMesh* StandInMesh = nullptr;
};
