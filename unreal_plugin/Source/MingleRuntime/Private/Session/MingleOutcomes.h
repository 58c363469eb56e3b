#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

/** An order whose end somebody waits for. */
struct FMingleAwaitedOrder
{
	/** Note that the library has just taken the order, for an agent or for a group. */
	void BindToAgent(const MingleWorld* Core, MingleAgentId Id);
	void BindToGroup(const MingleWorld* Core, MingleGroupId Id);

	/** An order that the library never took has failed, and so has one whose subject is gone. */
	MingleOrderOutcome GetOutcome(const MingleWorld* Core) const;

	TFunction<void(MingleOrderOutcome)> OnEnded;
	MingleAgentId Agent = 0;
	MingleGroupId Group = 0;
	uint32_t Number = 0;

	/** The outcome of an order that the library need not be asked about. */
	MingleOrderOutcome Known = MINGLE_ORDER_OUTCOME_RUNNING;
};

/** Tells those who wait for orders, once, when they end. */
class FMingleOutcomes
{
public:
	explicit FMingleOutcomes(const MingleWorld* InCore)
		: Core(InCore)
	{
	}

	void Add(const TSharedPtr<FMingleAwaitedOrder>& Order) { Awaited.Add(Order); }

	/** The library forgets the orders of an agent that exits, although the one that was running is done. */
	void NoteExit(MingleAgentId Id);

	void Announce();

	/** Numbers mean other orders once a snapshot is loaded, so those that are awaited count as replaced. */
	void Forget();

private:
	const MingleWorld* Core;
	TArray<TSharedPtr<FMingleAwaitedOrder>> Awaited;
};
