#include "MingleLink.h"

#include "Components/StaticMeshComponent.h"
#include "Level/MingleShapes.h"
#include "MingleGuideComponent.h"
#include "Session/MingleSession.h"

AMingleLink::AMingleLink()
{
	RootComponent = CreateDefaultSubobject<UMingleGuideComponent>(TEXT("Origin"));
	Handle = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Handle"));
	Mingle::MakeHandle(*Handle, *this);
}

FVector AMingleLink::GetWorldStart() const
{
	return GetActorTransform().TransformPosition(StartPoint);
}

FVector AMingleLink::GetWorldEnd() const
{
	return GetActorTransform().TransformPosition(EndPoint);
}

void AMingleLink::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Links.Arrive(*this);
	}
	Super::BeginPlay();
}
