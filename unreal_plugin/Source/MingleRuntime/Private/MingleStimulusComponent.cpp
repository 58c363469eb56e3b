#include "MingleStimulusComponent.h"

#include "Session/MingleSession.h"

UMingleStimulusComponent::UMingleStimulusComponent()
{
	bAutoActivate = true;
}

void UMingleStimulusComponent::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Stimuli.AddUnique(this);
	}
	Super::BeginPlay();
}

void UMingleStimulusComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Stimuli.Remove(this);
	}
	Super::EndPlay(EndPlayReason);
}
