// Evidence: Epic's reference, Tempo, SUSS.
#pragma once

#include "Engine/EngineTypes.h"
#include "UObject/Object.h"

class FSubsystemCollectionBase
{
};

struct TStatId
{
};

#define RETURN_QUICK_DECLARE_CYCLE_STAT(Name, Group) return TStatId()

class UTickableWorldSubsystem : public UObject
{
	STAND_IN_CLASS(UTickableWorldSubsystem, UObject)
	virtual void Initialize(FSubsystemCollectionBase& Collection) { bStandInTicks = true; }
	virtual void Deinitialize() { bStandInTicks = false; }
	virtual void Tick(float DeltaTime) { StandIn::Require(bStandInTicks, "a subsystem ticked while not initialised"); }
	virtual TStatId GetStatId() const
	{
		StandIn::Require(false, "a subsystem lacks GetStatId");
		return {};
	}

	bool StandInSupports(EWorldType::Type WorldType) const { return DoesSupportWorldType(WorldType); }
	bool bStandInTicks = false;

protected:
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const { return true; }
};
