#pragma once

#include "CoreMinimal.h"
#include "Session/MingleSavedParts.h"

class AMingleSource;
class FMingleAgents;

/** Keeps the sources, and spawns an actor for each agent that one adds. Such an agent has its source's tag. */
class FMingleSources : public FMingleSavedParts
{
public:
	FMingleSources(UWorld& InWorld, MingleWorld* InCore, FMingleGoals& InGoals, FMingleAgents& InAgents)
		: FMingleSavedParts(InWorld, InCore, InGoals)
		, Agents(InAgents)
	{
	}

	/** Takes up an event that says that an agent has entered. One that can have no actor is removed. */
	void Welcome(const MingleEvent& Entered);

	/** Before a load: the actors of sources have no names of their own, so all are spawned again. */
	void DestroyPeople();
	/** Spawns the actor of a loaded agent, if it came from a source. */
	bool Recall(const MingleAgentState& State);

private:
	virtual TArray<FPart> List() const override { return ListWith(mingle_get_sources); }
	virtual void Replace(AMingleDirectingActor* Actor, uint64 OldId, uint64 NewId) override;
	virtual bool AwaitsGround() const override;

	AActor* Embody(AMingleSource& Source, const MingleAgentState& State);

	FMingleAgents& Agents;
};
