#include "Session/MingleOutcomes.h"

void FMingleAwaitedOrder::BindToAgent(const MingleWorld* Core, MingleAgentId Id)
{
	Agent = Id;
	mingle_get_last_order(Core, Id, &Number);
}

void FMingleAwaitedOrder::BindToGroup(const MingleWorld* Core, MingleGroupId Id)
{
	Group = Id;
	mingle_get_last_group_order(Core, Id, &Number);
}

MingleOrderOutcome FMingleAwaitedOrder::GetOutcome(const MingleWorld* Core) const
{
	if (Known != MINGLE_ORDER_OUTCOME_RUNNING)
	{
		return Known;
	}
	MingleOrderOutcome Outcome = MINGLE_ORDER_OUTCOME_FAILED;
	const MingleStatus Status = Group != 0 ? mingle_get_group_order_outcome(Core, Group, Number, &Outcome)
										   : mingle_get_order_outcome(Core, Agent, Number, &Outcome);
	return Status == MINGLE_STATUS_OK ? Outcome : MINGLE_ORDER_OUTCOME_FAILED;
}

void FMingleOutcomes::NoteExit(MingleAgentId Id)
{
	for (const TSharedPtr<FMingleAwaitedOrder>& Order : Awaited)
	{
		if (Order->Agent == Id && Order->Known == MINGLE_ORDER_OUTCOME_RUNNING)
		{
			Order->Known = MINGLE_ORDER_OUTCOME_DONE;
		}
	}
}

void FMingleOutcomes::Announce()
{
	const TArray<TSharedPtr<FMingleAwaitedOrder>> Due = MoveTemp(Awaited);
	Awaited.Reset();
	for (const TSharedPtr<FMingleAwaitedOrder>& Order : Due)
	{
		const MingleOrderOutcome Outcome = Order->GetOutcome(Core);
		if (Outcome == MINGLE_ORDER_OUTCOME_RUNNING)
		{
			Awaited.Add(Order);
		}
		else
		{
			Order->OnEnded(Outcome);
		}
	}
}

void FMingleOutcomes::Forget()
{
	for (const TSharedPtr<FMingleAwaitedOrder>& Order : Awaited)
	{
		if (Order->Known == MINGLE_ORDER_OUTCOME_RUNNING)
		{
			Order->Known = MINGLE_ORDER_OUTCOME_REPLACED;
		}
	}
}
