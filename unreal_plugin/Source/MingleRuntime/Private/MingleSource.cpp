#include "MingleSource.h"

#include "Level/MingleLifetime.h"
#include "Session/MingleSession.h"
#include "VirtualHuman.h"

AMingleSource::AMingleSource()
{
	VHTypes.Add(AVirtualHuman::StaticClass());
}

TArray<AActor*> AMingleSource::GetPeople() const
{
	return Mingle::StillInPlay(People);
}

void AMingleSource::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Sources.Arrive(*this);
	}
	Super::BeginPlay();
}

void AMingleSource::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Mingle::WorldGoesOn(EndPlayReason))
	{
		Mingle::DestroyAll(People);
	}
	Super::EndPlay(EndPlayReason);
}
