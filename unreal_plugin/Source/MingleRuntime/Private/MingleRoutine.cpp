#include "MingleRoutine.h"

#include "Session/MingleSession.h"

void AMingleRoutine::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Routines.Arrive(*this);
	}
	Super::BeginPlay();
}
