#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "Session/MingleCrossing.h"
#include "Session/MingleDriver.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AActor;
class ASocialGroup;
class FMingleGrounds;
class UClass;
class UVHSocialGroups;
class UWorld;

/** Keeps one of the library's agents for each actor with a VHSocialGroups component, and the two in step. */
class FMingleAgents
{
public:
	FMingleAgents(UWorld& InWorld, MingleWorld* InCore, const FMingleGrounds& InGrounds)
		: World(InWorld)
		, Core(InCore)
		, Grounds(InGrounds)
	{
	}

	void Arrive(UVHSocialGroups& Agent);
	/** Notes that a component is gone from an actor that stays. One that takes its place this frame gets its agent. */
	void AwaitReplacement(const UVHSocialGroups& Agent);

	/** Removes the agents who have left play, and adds those who have arrived. */
	void Muster();
	/** An actor's agent, which is added now if it has yet to be. 0 if it cannot be one. */
	MingleAgentId Admit(const AActor* Actor);
	/** Spawns an actor for a group or a volume, and admits it. */
	AActor* Spawn(UClass* Class, const FVector& Feet, double Yaw, const AActor& Spawner, const FString& SaveName);
	MingleStatus Teleport(MingleAgentId Id, const FVector& Feet, double Yaw);
	MingleStatus FinishLink(MingleAgentId Id);
	/** Takes up an event that says that an agent in play has entered a link, or left one. */
	void ApplyLinkEvent(const MingleEvent& Event);

	/** Tells the library of poses and changed traits. */
	void Report();
	/** Moves an agent's actor as the library wants, and shows its state. */
	void Show(const MingleAgentState& State, float DeltaTime);
	/** Finds each actor's agent in a world that has just been loaded, and puts the actor there. */
	void Rebind();

	/** The agent's component, unless it has left play. */
	UVHSocialGroups* Find(MingleAgentId Id) const;
	AActor* FindActor(MingleAgentId Id) const;
	/** An actor's agent, or 0 if it has none now. */
	static MingleAgentId IdOf(const AActor* Actor);

private:
	struct FRecord
	{
		TWeakObjectPtr<UVHSocialGroups> Agent;
		uint64 Tag = 0;
		/** As last sent, even if refused, so that a bad value is logged once. */
		MingleTraits Traits = {};
		FMingleDriver Driver;
		FMingleCrossing Crossing;

		/** Set only while a replacement for the component is awaited. */
		TWeakObjectPtr<AActor> BereftActor;
		TWeakObjectPtr<ASocialGroup> BereftGroup;
	};

	/** False if the record's actor has no new component. */
	static bool HandOver(MingleAgentId Id, FRecord& Record);

	/** The floor under a point of the library's, which may lie on a navigation mesh above it. */
	FVector OnFloor(const FVector& Location, const AActor* Ignored = nullptr) const;

	void Place(MingleAgentId Id, const FVector& Feet, double Yaw);
	void SendReports();

	UWorld& World;
	MingleWorld* Core;
	const FMingleGrounds& Grounds;
	TArray<TWeakObjectPtr<UVHSocialGroups>> Arrivals;
	TMap<uint64, FRecord> Records;
	TArray<MinglePoseReport> Reports;
	/** Each spawner and class that has been logged as unfit. */
	TArray<FString> Unfit;
};
