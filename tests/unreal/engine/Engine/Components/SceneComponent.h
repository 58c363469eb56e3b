// Evidence: ALS, VRE, Tempo.
#pragma once

#include "Components/ActorComponent.h"

class USceneComponent : public UActorComponent
{
	STAND_IN_CLASS(USceneComponent, UActorComponent)

	void SetupAttachment(USceneComponent* InParent, FName InSocketName = NAME_None)
	{
		StandInScene.Parent = InParent;
		StandInScene.ParentSocket = InSocketName;
	}

	void SetRelativeRotation(const FQuat& NewRotation) { StandInScene.Transform.SetRotation(NewRotation); }

	void SetRelativeLocation(FVector Location)
	{
		SetRelativeLocationAndRotation(Location, StandInScene.Transform.Rotator());
	}
	void SetRelativeLocationAndRotation(FVector Location, FRotator Rotation)
	{
		StandInScene.Transform = {Rotation, Location, StandInScene.Transform.GetScale3D()};
	}
	void SetRelativeScale3D(FVector Scale)
	{
		StandInScene.Transform = {StandInScene.Transform.Rotator(), StandInScene.Transform.GetLocation(), Scale};
	}
	void SetVisibility(bool bNewVisibility) { StandInScene.bInvisible = !bNewVisibility; }
	void SetHiddenInGame(bool bNewHidden) { StandInScene.bHiddenInGame = bNewHidden; }
	void SetCanEverAffectNavigation(bool bRelevant) { StandInScene.bIgnoredByNavigation = !bRelevant; }
	FVector GetComponentLocation() const { return GetSocketLocation(NAME_None); }
	FRotator GetComponentRotation() const;
	virtual bool DoesSocketExist(FName Name) const { return !Name.IsNone() && Name == StandInScene.Socket; }
	virtual FVector GetSocketLocation(FName Name) const;

	FVector ComponentVelocity = FVector::ZeroVector;

	struct
	{
		USceneComponent* Parent;
		FTransform Transform = FTransform();
		FName ParentSocket = NAME_None;
		bool bStatic;
		bool bInvisible;
		bool bHiddenInGame;
		bool bIgnoredByNavigation;
		FName Socket = NAME_None;
		FVector SocketOffset;
	} StandInScene = {};
};
