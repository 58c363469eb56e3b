#include "Session/MingleSession.h"

#include "MinglePlace.h"
#include "Library/MingleUnits.h"
#include "MingleLink.h"
#include "MingleSubsystem.h"
#include "SocialGroup.h"
#include "VHSocialGroups.h"

void FMingleSession::TakeEvents()
{
	constexpr size_t BatchSize = 64;
	MingleEvent Batch[BatchSize];
	size_t Count = 0;
	while (mingle_take_events(Core, Batch, sizeof(MingleEvent), BatchSize, &Count) == MINGLE_STATUS_OK && Count > 0)
	{
		for (size_t Index = 0; Index < Count; ++Index)
		{
			Dispatch(Batch[Index]);
		}
	}
}

void FMingleSession::Dispatch(const MingleEvent& Event)
{
	ASocialGroup* Group = Groups.Find(Event.group);
	switch (Event.kind)
	{
	case MINGLE_EVENT_KIND_ROUTE_WANTED:
		Routes.Ask(Event.agent, Event.point);
		break;
	case MINGLE_EVENT_KIND_STUCK:
		if (Event.stuck_reason == MINGLE_STUCK_REASON_BLOCKED)
		{
			// A crowd may have pushed it behind scenery, or the scenery may be new.
			Routes.AskAgain(Event.agent);
		}
		DispatchToAgent(Event);
		break;
	case MINGLE_EVENT_KIND_JOIN_FAILED:
	case MINGLE_EVENT_KIND_ARRIVED:
	case MINGLE_EVENT_KIND_LEADER_LOST:
	case MINGLE_EVENT_KIND_BUMPED:
		DispatchToAgent(Event);
		break;
	case MINGLE_EVENT_KIND_EXITED:
		Outcomes.NoteExit(Event.agent);
		DispatchToAgent(Event);
		break;
	case MINGLE_EVENT_KIND_ENTERED:
		Sources.Welcome(Event);
		break;
	case MINGLE_EVENT_KIND_QUEUED:
	case MINGLE_EVENT_KIND_SLOT_TAKEN:
	case MINGLE_EVENT_KIND_SLOT_LEFT:
	case MINGLE_EVENT_KIND_USE_FAILED:
		DispatchPlaceEvent(Event);
		break;
	case MINGLE_EVENT_KIND_LINK_ENTERED:
	case MINGLE_EVENT_KIND_LINK_LEFT:
		DispatchLinkEvent(Event);
		break;
	case MINGLE_EVENT_KIND_GROUP_FORMED:
		if (ASocialGroup* Formed = Groups.Embody(Event.group))
		{
			Subsystem.OnGroupFormed.Broadcast(Formed);
		}
		break;
	case MINGLE_EVENT_KIND_GROUP_ENDED:
		if (Group)
		{
			Subsystem.OnGroupEnded.Broadcast(Group);
			Group->Destroy();
		}
		break;
	case MINGLE_EVENT_KIND_GROUP_ARRIVED:
		if (Group)
		{
			Group->OnArrived.Broadcast();
		}
		break;
	case MINGLE_EVENT_KIND_GROUP_STUCK:
		if (Group)
		{
			Group->OnStuck.Broadcast(static_cast<EMingleStuckReason>(Event.stuck_reason));
		}
		break;
	default:
		Groups.Apply(Event);
	}
}

void FMingleSession::DispatchToAgent(const MingleEvent& Event)
{
	UVHSocialGroups* Agent = Agents.Find(Event.agent);
	if (!Agent)
	{
		return;
	}
	switch (Event.kind)
	{
	case MINGLE_EVENT_KIND_JOIN_FAILED:
		Agent->OnJoinFailed.Broadcast(Groups.Find(Event.group), static_cast<EMingleJoinFailure>(Event.join_failure));
		break;
	case MINGLE_EVENT_KIND_ARRIVED:
		Agent->OnArrived.Broadcast();
		break;
	case MINGLE_EVENT_KIND_LEADER_LOST:
		Agent->OnLeaderLost.Broadcast();
		break;
	case MINGLE_EVENT_KIND_BUMPED:
		Agent->OnBumped.Broadcast(Users.Find(Event.user));
		break;
	case MINGLE_EVENT_KIND_EXITED:
		Agent->OnExited.Broadcast();
		Agent->GetOwner()->Destroy();
		break;
	default:
		Agent->OnStuck.Broadcast(static_cast<EMingleStuckReason>(Event.stuck_reason));
	}
}

void FMingleSession::DispatchLinkEvent(const MingleEvent& Event)
{
	const bool bEntered = Event.kind == MINGLE_EVENT_KIND_LINK_ENTERED;
	const FVector ExitLocation = Mingle::ToLocation(Event.point);
	AMingleLink* Link = Links.Find(Event.link);
	if (UVHSocialGroups* Agent = Agents.Find(Event.agent))
	{
		Agents.ApplyLinkEvent(Event);
		if (bEntered)
		{
			Agent->OnLinkEntered.Broadcast(Link, ExitLocation);
		}
		else
		{
			Agent->OnLinkLeft.Broadcast(Link);
		}
	}
	// A handler above may have destroyed either actor. The link still hears of an agent that is gone.
	if (IsValid(Link) && bEntered)
	{
		Link->OnAgentEntered.Broadcast(Agents.FindActor(Event.agent), ExitLocation);
	}
	else if (IsValid(Link))
	{
		Link->OnAgentLeft.Broadcast(Agents.FindActor(Event.agent));
	}
}

void FMingleSession::DispatchPlaceEvent(const MingleEvent& Event)
{
	// By its tag, because a place that has been changed has a new id.
	AMinglePlace* Place = Cast<AMinglePlace>(Places.FindByTag(Event.place_tag));
	UVHSocialGroups* Agent = Agents.Find(Event.agent);
	const int32 Slot = static_cast<int32>(Event.slot);
	const bool bTaken = Event.kind == MINGLE_EVENT_KIND_SLOT_TAKEN;
	if (Event.kind == MINGLE_EVENT_KIND_USE_FAILED)
	{
		if (Agent)
		{
			Agent->OnUseFailed.Broadcast(Place, static_cast<EMingleUseFailure>(Event.use_failure));
		}
	}
	else if (Event.kind == MINGLE_EVENT_KIND_QUEUED)
	{
		if (Agent)
		{
			Agent->OnQueued.Broadcast(Place, static_cast<int32>(Event.ahead));
		}
		if (IsValid(Place))
		{
			Place->OnAgentQueued.Broadcast(Agents.FindActor(Event.agent), static_cast<int32>(Event.ahead));
		}
	}
	else
	{
		if (Agent)
		{
			(bTaken ? Agent->OnSlotTaken : Agent->OnSlotLeft).Broadcast(Place, Slot);
		}
		if (IsValid(Place))
		{
			(bTaken ? Place->OnSlotTaken : Place->OnSlotLeft).Broadcast(Agents.FindActor(Event.agent), Slot);
		}
	}
}
