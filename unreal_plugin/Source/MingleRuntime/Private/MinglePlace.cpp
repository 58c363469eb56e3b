#include "MinglePlace.h"

#include "Session/MingleSession.h"
#include "SocialGroup.h"

AMinglePlace::AMinglePlace()
{
	Slots.AddDefaulted_GetRef();
}

TArray<AActor*> AMinglePlace::GetHolders() const
{
	TArray<AActor*> Holders;
	if (const FMingleSession* Session = FMingleSession::Of(*this))
	{
		for (const MingleSlot& State : Mingle::SlotsOf(Session->Core, GetLibraryId()))
		{
			Holders.Add(Session->Agents.FindActor(State.holder));
		}
	}
	return Holders;
}

TArray<AActor*> AMinglePlace::GetWaiting() const
{
	const FMingleSession* Session = FMingleSession::Of(*this);
	if (!Session)
	{
		return {};
	}
	TArray<MingleAgentId> Ids;
	Mingle::ReadList(Ids,
		[&](MingleAgentId* Buffer, size_t Capacity, size_t* Count)
		{ return mingle_get_waiting(Session->Core, GetLibraryId(), Buffer, Capacity, Count); });
	return Session->Agents.FindActors(Ids);
}

ASocialGroup* AMinglePlace::GetGroup() const
{
	const FMingleSession* Session = FMingleSession::Of(*this);
	return Session ? Session->Groups.Find(Session->Places.GroupOf(GetLibraryId())) : nullptr;
}

TArray<FMinglePlaceSlot> AMinglePlace::GetWorldSlots() const
{
	TArray<FMinglePlaceSlot> InWorld;
	if (bIsAudience)
	{
		return InWorld;
	}
	TArray<TWeakObjectPtr<UMingleSlotComponent>> Markers;
	for (UActorComponent* Component : GetComponents())
	{
		if (UMingleSlotComponent* Marker = Cast<UMingleSlotComponent>(Component))
		{
			Markers.Add(Marker);
		}
	}
	Markers.Sort([](const auto& A, const auto& B) { return A->GetName() < B->GetName(); });
	for (const TWeakObjectPtr<UMingleSlotComponent>& Marker : Markers)
	{
		FMinglePlaceSlot& Slot = InWorld.AddDefaulted_GetRef();
		Slot.Location = Marker->GetComponentLocation();
		Slot.Yaw = static_cast<float>(Marker->GetComponentRotation().Yaw);
		Slot.Posture = Marker->Posture;
	}
	if (Markers.IsEmpty())
	{
		InWorld = Slots;
		for (FMinglePlaceSlot& Slot : InWorld)
		{
			Slot.Location = GetActorTransform().TransformPosition(Slot.Location);
			Slot.Yaw += static_cast<float>(GetActorRotation().Yaw);
		}
	}
	return InWorld;
}

void AMinglePlace::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Places.Arrive(*this);
	}
	if (bConverses && Conversation)
	{
		// Now, so that the group does not form a ring of its own first.
		Conversation->bServesPlace = true;
	}
	Super::BeginPlay();
}
