#pragma once

#include "CoreMinimal.h"
#include "Session/MingleGoals.h"
#include "Session/MinglePlaces.h"
#include "Session/MingleRoutines.h"
#include "Session/MingleSources.h"
#include "Library/MingleCore.h"
#include "Session/MingleAgents.h"
#include "Session/MingleExpressions.h"
#include "Session/MingleGazes.h"
#include "Session/MingleGrounds.h"
#include "Session/MingleGroups.h"
#include "Session/MingleNavGround.h"
#include "Session/MingleOutcomes.h"
#include "Session/MinglePlacedParts.h"
#include "Session/MingleRoutes.h"
#include "Session/MingleUsers.h"
#include "Session/MingleWalls.h"

class UMingleStimulusComponent;
class UMingleSubsystem;
class UObject;

/**
 * One game world's simulation. Outside Exchange, actors only queue work here, and that is why they can begin play in
 * any order, and why an event's handler can spawn, destroy and give orders freely.
 */
class FMingleSession
{
public:
	using FTask = TFunction<void(FMingleSession&)>;
	/** Is given the id of the agent or the group that the order is for. */
	using FOrder = TFunction<MingleStatus(FMingleSession&, uint64)>;

	FMingleSession(UMingleSubsystem& InSubsystem, UWorld& InWorld);

	/** The session of an object's world. None in the editor's own world, on a client, or once it has stopped. */
	static FMingleSession* Of(const UObject& Object);
	/** The same for a Blueprint call, which is told if it is not the server's. */
	static FMingleSession* ForCall(const UObject& Object, const AActor* Subject, const TCHAR* Call);

	/** Queues an order for an actor's agent, or for a group. If it fails, that is logged under the name of the call. */
	static void OrderAgent(AActor* Actor, const TCHAR* Call, FOrder Order);
	static void OrderGroup(ASocialGroup& Group, const TCHAR* Call, FOrder Order);

	/** Queues work that adds agents, which comes before every order. */
	void Populate(FTask Task) { Populating.Add(MoveTemp(Task)); }
	void Queue(FTask Task) { Orders.Add(MoveTemp(Task)); }

	/** Whether work that adds agents must finish at once, and may put them anywhere, because a load follows. */
	bool IsLoading() const { return bLoading; }

	/** The game time since play began. */
	double GetSeconds() const { return Seconds; }

	void Exchange(float DeltaTime);
	TArray<uint8> Save();
	void Restore(const TArray<uint8>& Snapshot);

	FMingleCore Core;
	FMingleGrounds Grounds;
	FMingleNavGround NavGround;
	FMingleWalls Walls;
	TMinglePlacedParts<FMingleLinkDef> Links;
	TMinglePlacedParts<FMingleZoneDef> Zones;
	FMingleUsers Users;
	FMingleAgents Agents;
	FMingleGazes Gazes;
	FMingleExpressions Expressions;
	FMingleRoutes Routes;
	FMingleGroups Groups;
	FMingleGoals Goals;
	FMinglePlaces Places;
	FMingleRoutines Routines;
	FMingleSources Sources;
	FMingleOutcomes Outcomes;

	/** Those that are in play. Each that is active is raised once a frame. */
	TArray<TWeakObjectPtr<UMingleStimulusComponent>> Stimuli;

private:
	void Muster();
	void Run(TArray<FTask>& Tasks);
	void RaiseStimuli();
	void Step(float DeltaTime);
	void TakeEvents();
	void Dispatch(const MingleEvent& Event);
	void DispatchToAgent(const MingleEvent& Event);
	void DispatchLinkEvent(const MingleEvent& Event);
	void DispatchPlaceEvent(const MingleEvent& Event);

	UMingleSubsystem& Subsystem;
	UWorld& World;
	TArray<FTask> Populating;
	TArray<FTask> Orders;
	TArray<MingleAgentState> States;
	double Seconds = 0.0;
	bool bLoading = false;
	bool bBusy = false;
	bool bStopped = false;
};
