// Evidence: PCGEx, Rapyuta, Cesium; public game code for the responses.
#pragma once

#include "Components/SceneComponent.h"

class UMaterialInterface;

class UPrimitiveComponent : public USceneComponent
{
	STAND_IN_CLASS(UPrimitiveComponent, USceneComponent)
	virtual void SetCollisionProfileName(FName Name) { StandInProfile = Name; }
	virtual void SetMaterial(int32 ElementIndex, UMaterialInterface* Material) { StandInMaterial = Material; }

	virtual void SetCollisionResponseToChannel(ECollisionChannel Channel, ECollisionResponse NewResponse)
	{
		StandInResponses.SetResponse(Channel, NewResponse);
	}

	FCollisionResponseContainer StandInResponses;
	FName StandInProfile;
	UMaterialInterface* StandInMaterial = nullptr;
};
