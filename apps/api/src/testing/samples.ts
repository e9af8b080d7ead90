export const enquiry = {
  name: 'Sample Buyer',
  email: 'buyer@example.com',
  message: 'Please test our API in March.',
};

export const report = {
  title: 'Open redirect on sign-in',
  description: 'The next parameter accepts any host.',
  location: 'https://example.com/login',
  contactEmail: 'finder@example.com',
  isUrgent: false,
};

export const post = {
  title: 'A sample post',
  content: 'This sample is long enough to be published, and says nothing else.',
  author: 'Sample Author',
  tags: [],
  slug: '',
  publishedAt: null,
};
