#pragma once

#include "CoreMinimal.h"
#include "Library/MingleGoalDefs.h"

class FMingleAgents;
class FMingleUsers;

/** Gives agents the goals that name actors. */
class FMingleGoals
{
public:
	FMingleGoals(MingleWorld* InCore, FMingleAgents& InAgents, const FMingleUsers& InUsers)
		: Core(InCore)
		, Agents(InAgents)
		, Users(InUsers)
	{
	}

	FMingleSubject SubjectOf(const FMingleGoal& Goal);

	/** Gives a goal whose location is in the world, or logs under the name of the call why it cannot. */
	bool Give(MingleAgentId Id, const FMingleGoal& Goal, const TCHAR* Call);

	/** Gives new agents their Starting Goals. One waits for its subject, such as a player who has yet to connect. */
	void StartNewcomers();

private:
	/** False if the agent should be tried again. */
	bool Start(MingleAgentId Id);

	MingleWorld* Core;
	FMingleAgents& Agents;
	const FMingleUsers& Users;
};
