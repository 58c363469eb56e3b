// Evidence: Cesium, Flow, ALS.
#pragma once

#include "Engine/EngineTypes.h"
#include "UObject/Object.h"

class AActor;

class UActorComponent : public UObject
{
	STAND_IN_CLASS(UActorComponent, UObject)
	UActorComponent();

	AActor* GetOwner() const;
	void RegisterComponent();
	void DestroyComponent();
	bool IsActive() const { return StandInComponent.bActive; }
	virtual void Activate() { StandInComponent.bActive = true; }
	virtual void Deactivate() { StandInComponent.bActive = false; }
	virtual void BeginPlay() { StandInComponent.bBegunPlay = true; }
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) { StandInComponent.bBegunPlay = false; }

	bool bAutoActivate = false;

	struct
	{
		bool bBegunPlay;
		bool bReplicated;
		bool bActive;
	} StandInComponent = {};

protected:
	virtual void OnRegister() {}
	void SetIsReplicatedByDefault(const bool bNewReplicates) { StandInComponent.bReplicated = bNewReplicates; }
};
