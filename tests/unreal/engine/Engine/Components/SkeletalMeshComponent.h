// Evidence: ALS, VRE.
#pragma once

#include "Components/PrimitiveComponent.h"

class USkeletalMesh : public UObject
{
	STAND_IN_CLASS(USkeletalMesh, UObject)
};

class USkeletalMeshComponent : public UPrimitiveComponent
{
	STAND_IN_CLASS(USkeletalMeshComponent, UPrimitiveComponent)
	USkeletalMesh* GetSkeletalMeshAsset() const { return StandInMesh; }

	USkeletalMesh* StandInMesh = nullptr;
};
