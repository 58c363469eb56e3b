#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AActor;
class FMingleAgents;
class FMingleUsers;

/** Turns actors into the library's gaze targets, and its gazes into what VHGazing shows. */
class FMingleGazes
{
public:
	FMingleGazes(MingleWorld* InCore, FMingleAgents& InAgents, const FMingleUsers& InUsers)
		: Core(InCore)
		, Agents(InAgents)
		, Users(InUsers)
	{
	}

	MingleStatus GazeAt(MingleAgentId Id, const FVector& Location);
	MingleStatus GazeAt(MingleAgentId Id, AActor& Target);
	MingleStatus GazeAhead(MingleAgentId Id);
	MingleStatus Release(MingleAgentId Id);

	/** Tells the library where the followed actors now are. */
	void Report();
	void Show(const MingleAgentState& State, float DeltaTime) const;
	/** Ids mean other agents once a snapshot is loaded. */
	void Forget() { Followed.Reset(); }

private:
	MingleWorld* Core;
	FMingleAgents& Agents;
	const FMingleUsers& Users;
	/** Targets that are neither agents nor players, which the library knows only as points. */
	TMap<uint64, TWeakObjectPtr<AActor>> Followed;
};
