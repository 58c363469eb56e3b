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
	/** Spawns an actor for an agent that the library has already. The next Report sends the actor's own traits. */
	AActor* Embody(UClass* Class, const MingleAgentState& State, const AActor& Spawner);
	/** Gives a component the traits that its agent has in the library. */
	void TakeTraits(UVHSocialGroups& Agent);
	MingleStatus Teleport(MingleAgentId Id, const FVector& Feet, double Yaw);
	MingleStatus FinishLink(MingleAgentId Id);
	/** Takes up an event that says that an agent in play has entered a link, or left one. */
	void ApplyLinkEvent(const MingleEvent& Event);

	/** Tells the library of poses and changed traits. */
	void Report();
	/** Moves an agent's actor as the library wants, and shows its state. */
	void Show(const MingleAgentState& State, float DeltaTime);
	/** Finds each actor's agent in a world that has just been loaded, and puts the actor there. An agent without an
	 * actor is dropped, unless Recall embodies it. */
	void Rebind(const TFunction<bool(const MingleAgentState&)>& Recall);

	/** The agent's component, unless it has left play. */
	UVHSocialGroups* Find(MingleAgentId Id) const;
	AActor* FindActor(MingleAgentId Id) const;
	/** It leaves out those that have left play. */
	TArray<AActor*> FindActors(const TArray<MingleAgentId>& Ids) const;
	/** An actor's agent, or 0 if it has none now. */
	static MingleAgentId IdOf(const AActor* Actor);

	/** The agents that have been admitted, and have yet to be given their Starting Goals. */
	TArray<MingleAgentId> Newcomers;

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

	/** The actor's component, or null if the class makes no agent. */
	UVHSocialGroups* SpawnBody(UClass* Class, const FVector& Feet, double Yaw, const AActor& Spawner);

	/** Makes a recorded actor and an agent that the library had first agree on the pose, and on who moves it. */
	void Align(const MingleAgentState& State);

	/** The engine finds routes if its mesh is used, but is not ground. */
	MingleRouting ChooseRouting() const;

	void Place(MingleAgentId Id, const FVector& Feet, double Yaw);
	void SendReports();

	UWorld& World;
	MingleWorld* Core;
	const FMingleGrounds& Grounds;
	TArray<TWeakObjectPtr<UVHSocialGroups>> Arrivals;
	TMap<uint64, FRecord> Records;
	TArray<MinglePoseReport> Reports;
	MingleRouting Routing = MINGLE_ROUTING_MINGLE;
	/** Each spawner and class that has been logged as unfit. */
	TArray<FString> Unfit;
};
