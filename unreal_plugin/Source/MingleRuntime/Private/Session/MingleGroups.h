#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AActor;
class ASocialGroup;
class FMingleAgents;
class FMingleUsers;
class UWorld;

/** Keeps one of the library's groups for each group actor, and an actor for each group that the library makes. */
class FMingleGroups
{
public:
	FMingleGroups(UWorld& InWorld, MingleWorld* InCore, FMingleAgents& InAgents, const FMingleUsers& InUsers)
		: World(InWorld)
		, Core(InCore)
		, Agents(InAgents)
		, Users(InUsers)
	{
	}

	// From the actors to the library: MingleGroups.cpp.

	void Arrive(ASocialGroup& Group);
	/** Removes the groups that have left play, and adds those that have arrived. */
	void Muster();
	/** An actor's group, which is added now, with its members and dialogue, if it has yet to be. 0 if it cannot be. */
	MingleGroupId Admit(ASocialGroup* Group);
	MingleStatus SetupDialogue(ASocialGroup& Group);
	/** Sets up lines that have changed, or that are not under way, before the dialogue is started. */
	MingleStatus PrepareDialogue(ASocialGroup& Group);
	/** Tells the library of moved actors and changed settings. */
	void Report();

	/** The group's actor, unless it has left play. */
	ASocialGroup* Find(MingleGroupId Id) const;

	// From the library to the actors: MingleGroupNews.cpp.

	/** Applies an event of a group's members, players or dialogue, and announces it. */
	void Apply(const MingleEvent& Event);
	/** Moves walking groups' actors, and announces what has changed without an event. */
	void Show();
	/** Spawns the actor of a group that mingling agents or a place have made. */
	ASocialGroup* Embody(MingleGroupId Id);
	/** Gives the group of a place an actor, unless it is 0 or has one: Given, with its settings and dialogue, or a new
	 * one. */
	void Seat(MingleGroupId Id, ASocialGroup* Given);
	/** Empties the actor of a place's group that the library has removed. */
	void Unseat(MingleGroupId Id);
	/** Finds each actor's group in a world that has just been loaded, and brings the actor up to date. */
	void Rebind();

private:
	struct FRecord
	{
		TWeakObjectPtr<ASocialGroup> Group;
		uint64 Tag = 0;
		/** As last sent, even if refused, so that a bad value is logged once. */
		MingleGroupSettings Settings = {};
		/** Where the actor was last seen or put, and where the library then had the group. */
		FVector Location = FVector::ZeroVector;
		FVector Centre = FVector::ZeroVector;
	};

	/** Adds the actor's group with these members, and its dialogue. */
	MingleGroupId Found(ASocialGroup& Group, const TArray<AActor*>& Members);
	TArray<AActor*> SpawnMembers(ASocialGroup& Group);
	void Bind(ASocialGroup& Group, const MingleGroupState& State);
	void Recall(ASocialGroup& Group, const MingleGroupState& State);
	void RecallPeople(ASocialGroup& Group, const MingleGroupState& State);
	void Vacate(ASocialGroup& Group);
	void Publish(ASocialGroup& Group);

	UWorld& World;
	MingleWorld* Core;
	FMingleAgents& Agents;
	const FMingleUsers& Users;
	TArray<TWeakObjectPtr<ASocialGroup>> Arrivals;
	TMap<uint64, FRecord> Records;
	TArray<MingleGroupState> States;
};
